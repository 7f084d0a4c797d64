// Tells a screen reader when the game moves on. All that it says is public.

import { patch, the } from "./dom.js";

/** @type {string[]} */
let said = [];

/** @param {model.Page} p */
export function announce(p) {
  const content = (p.Game ?? p.TableScreen?.Game)?.Content;
  const news = content?.Coaching ?? content?.Announcement ?? p.Lobby?.Moving;
  const lines = [p.Title, p.Subtitle, content?.Narration?.Words, news?.Headline, ...(news?.Lines ?? []), ...(content?.Alarm ?? [])];
  const now = lines.flatMap((line) => line || []);
  const fresh = now.filter((line) => !said.includes(line));
  said = now;
  if (fresh.length > 0) patch(the("#announcer"), fresh.join("\n"));
}
