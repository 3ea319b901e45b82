// What Rust bakes into the page. Roles, places, loads, states and refusals are named by their indices.

export interface Baked {
  title: string;
  story: string | null;
  /** The statement's sentences on the boat and its crossings. The rest are in `goal` and `rules`. */
  statement: string[];
  roles: Role[];
  /** The one individual who rows, if there is just one. */
  soleRower: number | null;
  places: Place[];
  seats: number | null;
  maxWeight: number | null;
  cycle: number | null;
  rules: Rule[];
  /** Where everyone and the boat must end, in sentences. */
  goal: string;
  /** Without answers there is no `noPlan`, `timeLeft` or `best`. The states' order never tells anything. */
  hasAnswers: boolean;
  /** Why there is no plan, and what would do, a sentence a line. */
  noPlan?: string;
  /** The first is the empty boat. */
  loads: Load[];
  /** The first is the start. */
  states: State[];
  /** The states in which the game is won. */
  goals: number[];
  refusals: Refusal[];
}

/** How many of each role. */
export type Party = number[];

/** An index into `loads` or `states`, or, if negative, the complement (`~`) of one into `refusals`. */
export type Outcome = number;

export interface Role {
  name: string;
  /** Its name in a plan, underscores and all. */
  spelling: string;
  symbol: string;
  /** The number that it shares with those it belongs with. */
  team: string | null;
  icon: string | null;
  count: number;
  rows: boolean;
  weight: number | null;
  time: number;
  trips: number | null;
}

export interface Place {
  name: string;
  /** Its name in a plan, underscores and all. */
  spelling: string;
  /** Its name in a sentence, such as "the left bank". */
  phrase: string;
  /** Such as "on the left bank". */
  at: string;
  /** Who must end here. */
  goal: Party;
}

export interface Rule {
  /** What a refusal says. */
  because: string;
  /** The rule in full. */
  sentence: string;
}

export interface Load {
  party: Party;
  time: number;
  weight: number;
  /** For each role, what comes of one more boarding; `null` if all of them are aboard. */
  board: (Outcome | null)[];
}

export type Crossing = [load: number, to: number, outcome: Outcome];

export interface State {
  /** Who is at each place. */
  parties: Party[];
  boat: number;
  /** The next crossing's number in the cycle. */
  phase?: number;
  /** The last crossing's load, if a rule looks at that. */
  previous?: number;
  /** For each role with a limit, how many more crossings it may make. */
  tripsLeft?: (number | null)[];
  /** The least time to the goal, if there is a way. */
  timeLeft?: number;
  /** The index in `crossings` of the first step on that way. */
  best?: number;
  /** Every load that can board here, to every place in reach. A goal has none. */
  crossings: Crossing[];
}

/** A rule broken at a place or (`null`) in the boat, or else some other fault, in words. */
export type Refusal = { blamed: number[] } & ({ rule: number; place: number | null } | { text: string });
