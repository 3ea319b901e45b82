// The river, its banks and islands, and the boat.

/** @import { Baked, Load, Refusal, State } from "./baked.js" */
/** @import { Figure } from "./figures.js" */
import { animate, byId, element, known, setStyle, wantsMotion } from "./dom.js";
import { arrange, label, makeFigures, makeShadow } from "./figures.js";
import { fitScene, reveal } from "./fit.js";
import { isTimed } from "./words.js";

/**
 * One moment: `load` has boarded in `state`, and the boat is at the place `boat`, or on its way there.
 * @typedef {{ state: State, load: Load, boat: number }} Picture
 */

export class Scene {
  /** @param {Baked} baked */
  constructor(baked) {
    this.baked = baked;
    this.figures = makeFigures(baked);
    this.lands = baked.places.map((_, place) => this.#makeLand(place));
    byId("river").before(known(this.lands[0]));
    byId("islands").append(...this.lands.slice(1, -1));
    byId("river").after(known(this.lands.at(-1)));
    byId("boat").role = "group";
    byId("deck").append(...this.figures.map(({ buttons }) => known(buttons.at(-1))));

    const islands = baked.places.length - 2;
    setStyle(byId("scene"), { islands });
    byId("scene").dataset.islands = String(islands);
    // A long message takes room from the scene.
    new ResizeObserver(() => this.#revealBoat()).observe(byId("scene"));
  }

  /** @param {number} place */
  #makeLand(place) {
    const { name, phrase } = known(this.baked.places[place]);
    const crowd = element("div", "crowd");
    /** Those of a team stand together. @type {Map<string, HTMLElement>} */
    const teams = new Map();
    for (const figure of this.figures) {
      const { team } = known(this.baked.roles[figure.role]);
      if (team !== null && !teams.has(team)) teams.set(team, crowd.appendChild(element("div", "team")));
      (team === null ? crowd : known(teams.get(team))).append(this.#makeSpot(figure, place));
    }
    const isBank = place === 0 || place === this.baked.places.length - 1;
    const land = element("div", isBank ? "land bank" : "land island", element("h2", "sign", name), crowd);
    land.role = "group";
    land.ariaLabel = phrase;
    return land;
  }

  /** @param {Figure} figure @param {number} place */
  #makeSpot(figure, place) {
    const spot = element("div", "spot", known(figure.buttons[place]));
    const wanted = known(this.baked.places[place]?.goal[figure.role]);
    if (figure.nth < wanted) spot.append(makeShadow(this.baked, figure, wanted));
    return spot;
  }

  fit() {
    const drawn = (/** @type {Load} */ { party }) => this.figures.filter(({ role, nth }) => nth < known(party[role]));
    const seats = this.baked.loads.reduce((most, load) => Math.max(most, drawn(load).length), 1);
    const spots = this.figures.map(({ buttons }) => known(buttons[0]?.parentElement));
    fitScene(spots, seats);
    this.#revealBoat();
  }

  /** Shows the boat's place too, as far as there is room. */
  #revealBoat() {
    for (const land of this.lands.filter((each) => each.classList.contains("has-boat"))) reveal(land);
    reveal(byId("boat"));
  }

  /** Glides to a picture, and follows the boat on its way. @param {Picture} voyage */
  sail(voyage) {
    byId("scene").classList.add("sailing");
    this.#draw(voyage);
    const follow = () => {
      reveal(byId("boat"));
      if (byId("scene").classList.contains("sailing")) requestAnimationFrame(follow);
    };
    follow();
  }

  /** Shows a picture at once. @param {Picture} picture @param {Figure} [chosen] */
  show(picture, chosen) {
    byId("scene").classList.remove("sailing");
    this.#draw(picture, chosen);
    this.#revealBoat();
  }

  /** @param {Picture} picture @param {Figure} [chosen] */
  #draw({ state, load, boat }, chosen) {
    const ashore = state.parties.map((party, place) =>
      place === state.boat ? party.map((count, role) => count - known(load.party[role])) : party,
    );
    arrange(this.figures, [...ashore, load.party], chosen);
    for (const figure of this.figures) label(this.baked, state, figure);
    for (const [place, land] of this.lands.entries()) land.classList.toggle("has-boat", place === boat);

    const at = boat / (this.lands.length - 1);
    setStyle(byId("boat"), { at, anchor: Number.isInteger(at) ? at : 0.5 });
    byId("boat").ariaLabel = `the boat, beside ${this.baked.places[boat]?.phrase}`;
    const { maxWeight, roles } = this.baked;
    const weight = element("span", "tag weight", `${load.weight}${maxWeight === null ? "" : ` / ${maxWeight}`}`);
    weight.hidden = roles.every((role) => role.weight === null);
    const time = element("span", "tag clock", `${load.time}`);
    time.hidden = !isTimed(this.baked);
    // Among islands the boat is near several places, so it bears the sign of its own.
    const mooring = element("span", "sign", known(this.baked.places[boat]).name);
    mooring.hidden = this.lands.length === 2;
    byId("hull").replaceChildren(mooring, weight, time);
  }

  /** Marks where a refusal is and who is to blame. @param {Refusal} refusal @param {number} [to] */
  blame(refusal, to) {
    const place = "place" in refusal ? refusal.place : null;
    (place === null ? byId("boat") : known(this.lands[place])).classList.add("blamed");
    for (const { buttons } of this.figures.filter(({ role }) => refusal.blamed.includes(role))) {
      if (place !== null) buttons[place]?.classList.add("blamed");
      if (place === null || place === to) buttons.at(-1)?.classList.add("blamed");
    }
    animate(byId("boat"), { rotate: ["0deg", "-5deg", "4deg", "-2deg", "0deg"] }, 500);
  }

  /** @param {boolean} isWon */
  showWin(isWon) {
    byId("game").classList.toggle("won", isWon);
    if (!isWon) byId("confetti").replaceChildren();
  }

  celebrate() {
    if (!wantsMotion()) return;
    const scraps = Array.from({ length: 70 }, () => element("i", ""));
    for (const scrap of scraps) setStyle(scrap, { x: Math.random(), lag: Math.random(), hue: Math.random() * 360 });
    byId("confetti").replaceChildren(...scraps);
  }
}
