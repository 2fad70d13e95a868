"use strict";(()=>{function t(){return new Response(`<!doctype html>
<!-- The service worker holds this page. Nothing can be fetched when it shows, so all of it is inline. -->
<html lang="de">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>Du bist offline · Gridrace</title>
    <style>
      :root {
        --ground: #f5f0e6;
        --ink: #22262a;
        --teal: #0b766d;
      }
      @media (prefers-color-scheme: dark) {
        :root {
          --ground: #181716;
          --ink: #efe9dc;
          --teal: #52cbbb;
        }
      }
      body {
        display: grid;
        place-items: center;
        min-height: 100dvh;
        margin: 0;
        background: var(--ground);
        color: var(--ink);
        font: 1rem / 1.5 system-ui, sans-serif;
        text-align: center;
      }
      main {
        max-width: 26rem;
        padding: 1.5rem;
      }
      svg {
        width: 5rem;
        fill: none;
        stroke: var(--teal);
      }
      h1 {
        font: 600 1.9rem / 1.2 Georgia, serif;
      }
      button {
        margin-top: 0.75rem;
        padding: 0.75rem 1.5rem;
        border: 1px solid transparent;
        border-radius: 10px;
        background: var(--teal);
        color: var(--ground);
        font: inherit;
        font-weight: 600;
        cursor: pointer;
      }
    </style>
  </head>
  <body>
    <main>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <rect x="1" y="1" width="14" height="10" rx="2.5" />
        <rect x="17" y="1" width="6" height="10" rx="2.5" stroke-dasharray="1.5 1.5" />
        <rect x="1" y="13" width="6" height="10" rx="2.5" />
        <rect x="9" y="13" width="14" height="10" rx="2.5" />
      </svg>
      <h1>Du bist offline</h1>
      <p>Gridrace erreicht seinen Server nicht. Sobald es wieder klappt, geht es hier von selbst weiter.</p>
      <p id="racing" hidden>Falls du im Rennen warst: Deine Züge bleiben erhalten, und die Uhr läuft weiter.</p>
      <button type="button">Erneut versuchen</button>
    </main>
    <script type="module">
      const reload = () => location.reload();
      const reloadIfReachable = () => fetch("/healthz", { cache: "no-store" }).then(reload, () => {});
      document.getElementById("racing").hidden = !location.pathname.startsWith("/r/");
      document.querySelector("button").addEventListener("click", reload);
      addEventListener("online", reloadIfReachable);
      // A server that comes back raises no event.
      setInterval(reloadIfReachable, 3000);
    <\/script>
  </body>
</html>
`,{status:503,headers:{"Content-Type":"text/html; charset=utf-8"}})}self.addEventListener("install",()=>self.skipWaiting());self.addEventListener("fetch",e=>{e.request.mode==="navigate"&&e.respondWith(fetch(e.request).catch(t))});})();
