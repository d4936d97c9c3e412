// Where the pages get their data: from inside this file, or from `occusim view`.

const data = { sessions: new Map(), overview: null, made: null, unread: 0 };

async function unpack(id) {
  const binary = atob(byId(id).textContent);
  const bytes = new Uint8Array(binary.length);
  for (let n = 0; n < binary.length; n++) bytes[n] = binary.charCodeAt(n);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const fileSource = {
  live: false,
  async load() {
    const { sessions, overview, made } = await unpack("index");
    Object.assign(data, { sessions: new Map(sessions.map((entry) => [entry.key, entry])), overview, made });
  },
  async session(entry) {
    const stored = async ([part, place]) => (await unpack(`part-${part}`))[place];
    const detail = await stored(entry.at);
    return { ...detail, scenario: detail.scenario && (await stored(detail.scenario)) };
  },
};

class SignedOut extends Error {}

const liveSource = {
  live: true,
  revision: 0,
  key: null,
  // Storage belongs to one port. A cookie would also go to every other server on this host.
  async get(path, options = {}, secret = localStorage.getItem("occusim")) {
    const response = await fetch(`/api/${path}`, { ...options, headers: { Authorization: `Bearer ${secret}` } });
    if (response.status === 401) throw new SignedOut();
    if (!response.ok) throw new Error((await response.json()).error);
    return response.json();
  },
  async signIn(secret) {
    localStorage.setItem("occusim", (await this.get("sign-in", { method: "POST" }, encodeURIComponent(secret))).key);
  },
  /** Takes in what has changed, and gives the keys of those sessions. */
  async load() {
    // Another tab may have signed in to a restarted server, whose revisions start again.
    if (this.key !== localStorage.getItem("occusim")) Object.assign(this, { key: localStorage.getItem("occusim"), revision: 0 });
    const news = await this.get(`changes?since=${this.revision}`);
    if (!this.revision) data.sessions.clear();
    for (const key of news.gone) data.sessions.delete(key);
    for (const entry of news.sessions) data.sessions.set(entry.key, entry);
    data.overview = news.overview ?? data.overview;
    data.unread = news.unread;
    this.revision = news.revision;
    return [...news.gone, ...news.sessions.map((entry) => entry.key)];
  },
  session(entry) {
    return this.get(`sessions/${entry.key}`);
  },
};

const source = byId("index") ? fileSource : liveSource;
