/** What the build tells the service worker: this version's folder, and the size of each file to keep. */
declare const EDITION: { folder: string; sizes: Record<string, number> };
