// Tells a screen reader when the game moves on. All that it says is public.

import { patch, the } from "./dom.js";

/** @type {string[]} */
let said = [];

/** @param {model.Page} p */
export function announce(p) {
  const content = (p.Game ?? p.TableScreen?.Game)?.Content;
  const news = content?.Coaching ?? content?.Announcement ?? p.Lobby?.Moving;
  const lines = [p.Title, p.Subtitle, content?.Narration?.Words, news?.Headline, ...(news?.Lines ?? []), ...(content?.Alarm ?? [])];
  const now = [...sceneLines(content), content?.Cover?.Title, content?.Cover?.Warning, ...lines].flatMap((line) => line || []);
  const fresh = now.filter((line) => !said.includes(line));
  said = now;
  if (fresh.length > 0) patch(the("#announcer"), fresh.join("\n"));
}

/**
 * Returns a scene's words, the player's own first, and the voice's line. Of the votes, only the one that has turned is news.
 * @param {model.Content | undefined} content
 */
function sceneLines(content) {
  const s = content?.Scene;
  const counts = s?.Counts?.map((count) => `${count.Name} ${count.Votes}`) ?? [];
  const name = s && [s.Title, s.Card?.Name].filter(Boolean).join(", ");
  return [s?.Yours, name, ...counts, ...(content?.Captions ?? [])];
}
