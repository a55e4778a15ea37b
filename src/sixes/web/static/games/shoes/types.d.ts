import type { Character, View } from "../../types.js";

export interface Skill { name: string; level: number; parent: string | null; origin: string; guessed?: boolean }

export interface Hero extends Character {
  xp: number;
  skills: Skill[];
  statuses: { name: string; modifier: number }[];
  earned: { level: number; parent: string | null; action: string }[];
  slots: { level: number; used: number; of: number }[];
}

export interface Declared {
  id: string;
  character: string;
  name: string;
  skill: string;
  level: number;
  action: string;
  against: string | null;
  suggested: string | null;
}

export interface ShoesView extends View { rolls: Declared[] }
