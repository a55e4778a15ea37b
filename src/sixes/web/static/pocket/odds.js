// The pocket edition's way in to the odds page.
import { start } from "./start.js";

start(() => import("../odds/odds.js"));
