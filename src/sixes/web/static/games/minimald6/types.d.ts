import type { Character, View } from "../../types.js";

export interface Hero extends Character {
  class: string | null;
  level: number;
  stats: Record<string, number>;
  specials: string[];
  health: number;
  max_health: number;
  picks: number;
  equipment: string[];
  tribe: string | null;
}

export interface Someone { id: string; name: string }

export interface Duelist extends Someone {
  acted: boolean;
  shaken: boolean;
  edge: boolean;
  check: { step: string; faces: number[]; success: boolean } | null;
  target: string | null;
  hits: number;
  out: boolean;
}
export interface Duel { kind: "duel"; id: string; over: boolean; step: string; steps: string[]; duelists: Duelist[] }

export interface Gambler extends Someone {
  money: number;
  state: "waiting" | "dealt" | "stayed" | "passed" | "caught" | "broke" | "left" | "out";
  hand: number[] | null;
  cheated: boolean;
}
export interface Showdown { turn: number; rounds: Record<string, number>[]; winner: string | null }
export interface Poker { kind: "poker"; id: string; over: boolean; turn: number; winner: string | null; players: Gambler[]; showdown: Showdown | null }

export interface Fighter extends Someone {
  action: "shoot" | "reload" | "dodge" | null;
  target: string | null;
  hit: boolean;
  hits: number;
  cover: boolean;
  loaded: boolean;
  bullets: number | null;
  reloads: number;
  out: boolean;
}
export interface Gunfight { kind: "gunfight"; id: string; over: boolean; round: number; ammo: "free" | "die" | "cylinder"; fighters: Fighter[] }

export type Scene = Duel | Poker | Gunfight;
export interface D6View extends View { characters: Hero[]; scene: Scene | null }
