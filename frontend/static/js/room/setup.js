/** The host's form for what the room plays next. */
/** @import { GameInfo, RoomStart, SetupInfo } from "../wire.js" */
/** @import { Page } from "./page.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { closeDialogs, openDialog, redrawDialogs } from "../dialog.js";
import { describeSetup, isSwitch, timeLimit } from "../race/words.js";
import { choice, menu, oneAtATime, toggle, typed } from "./fields.js";
import { hasPlayed } from "./played.js";

/** @typedef {SetupInfo & {answer: string}} Draft */

const TIME_LIMITS = [30, 60, 120, 180, 300, 600, 1800, 3600];
/** @type {Record<string, string>} */
const PUZZLE_NOTES = {
  daily: "The one that everyone gets today. A win keeps a streak going.",
  played: "You have played it, so your ghost would race for you.",
  fresh: "Made for this round alone. It does not count toward streaks.",
};

/** @param {Page} page */
export function editSetup({ view, start, connection }) {
  const { setup } = view;
  /** @type {Draft} */
  const draft = {
    ...setup,
    options: { ...setup.options },
    puzzle: setup.puzzle === "challenge" ? "fresh" : setup.puzzle,
    answer: setup.puzzle === "custom" ? (view.answer ?? "") : "",
  };
  let problem = "";

  const save = oneAtATime(async () => {
    const { ok, message = "" } = await connection.send({ type: "configure", setup: order(draft) });
    problem = message;
    if (ok) closeDialogs();
    else redrawDialogs();
  });

  openDialog("What shall we play?", () => {
    return html`<form class="stack" @submit=${save} @change=${redrawDialogs}>
      ${puzzleFields(draft, start)} ${roundFields(draft)}
      <div class="save stack">
        <p class="error" role="alert">${problem}</p>
        <button class="button primary">Save</button>
      </div>
    </form>`;
  });
}

/** @param {Draft} draft */
const takesOptions = ({ puzzle }) => puzzle === "fresh" || puzzle === "custom";
/** @param {Draft} draft */
const stands = ({ puzzle, standing }) => puzzle === "daily" && standing;

/**
 * Only the fields that are on show are sent.
 * @param {Draft} draft
 */
function order(draft) {
  const { game, mode, puzzle, ranking } = draft;
  return {
    ...{ game, mode, puzzle, ranking, standing: stands(draft) },
    ...(takesOptions(draft) && { options: draft.options }),
    ...(puzzle === "custom" && { answer: draft.answer }),
    ...(puzzle === "archive" && { day: draft.day }),
    ...(draft.time_limit && !stands(draft) && { time_limit: draft.time_limit }),
  };
}

/**
 * @param {Draft} draft
 * @param {RoomStart} start
 */
function puzzleFields(draft, start) {
  const { catalogue } = start;
  const { game, mode } = describeSetup(draft, catalogue);
  draft.mode = mode.name;
  /** @type {(items: {name: string, title: string}[]) => Record<string, string>} */
  const titles = (items) => Object.fromEntries(items.map(({ name, title }) => [name, title]));
  const puzzles = { daily: "Today’s", fresh: "Fresh", archive: "Past", custom: "My own" };
  const note = PUZZLE_NOTES[hasPlayed(start, draft) ? "played" : draft.puzzle];
  return html`
    ${choice("Game", titles(catalogue), game.name, (name) => Object.assign(draft, { game: name, options: {} }))}
    ${choice("Mode", titles(game.modes), mode.name, (name) => (draft.mode = name))}
    <p class="muted small">${mode.summary}</p>
    ${choice("Puzzle", puzzles, draft.puzzle, (puzzle) => Object.assign(draft, { puzzle }))}
    ${note ? html`<p class="muted small">${note}</p>` : nothing}
    ${
      draft.puzzle === "archive"
        ? html`<label class="field">
          <span>Day</span>
          <input type="date" required value=${draft.day ?? ""} @input=${typed((day) => (draft.day = day))} />
        </label>`
        : nothing
    }
    ${
      draft.puzzle === "custom"
        ? html`<label class="field">
          <span>Your answer</span>
          <input
            required
            autocomplete="off"
            autocapitalize="off"
            placeholder="Such as ${game.example}"
            value=${draft.answer}
            @input=${typed((answer) => (draft.answer = answer))}
          />
          <small class="muted">You know it, so you watch this round.</small>
        </label>`
        : nothing
    }
    ${
      takesOptions(draft) && game.options.length
        ? html`<div class="options">${game.options.map((option) => optionField(draft, option))}</div>`
        : nothing
    }
  `;
}

/**
 * @param {Draft} draft
 * @param {GameInfo["options"][number]} option
 */
function optionField({ options }, option) {
  const value = options[option.name] ?? option.default;
  /** @param {number} chosen */
  const set = (chosen) => (options[option.name] = chosen);
  if (isSwitch(option)) return toggle(option.label, "", Boolean(value), (on) => set(Number(on)));
  return menu(option.label, option.choices, String, value, set);
}

/** @param {Draft} draft */
function roundFields(draft) {
  const limits = [...new Set([0, ...TIME_LIMITS, draft.time_limit ?? 0])];
  const rankings = { time: "Fastest", guesses: "Fewest guesses" };
  return html`
    ${
      draft.puzzle === "daily"
        ? toggle(
            "Play every day, at any hour",
            "No start and no host: each clock begins when its player presses Play.",
            draft.standing,
            (on) => (draft.standing = on),
          )
        : nothing
    }
    ${choice("Winner", rankings, draft.ranking, (ranking) => Object.assign(draft, { ranking }))}
    ${
      stands(draft)
        ? nothing
        : menu(
            "Time limit",
            limits,
            (seconds) => (seconds ? timeLimit(seconds) : "None"),
            draft.time_limit ?? 0,
            (seconds) => (draft.time_limit = seconds),
          )
    }
  `;
}
