/** Faces 0 to 5. Bots and newcomers get these first. */
import { DARK, type Drawing, GOLD, lips, smile } from "./parts";

export const FIRST: readonly Drawing[] = [
  {
    wall: "#f8c9bb",
    dress: "#c62238",
    skin: "#f3c39c",
    brows: DARK,
    behind: (
      <path
        d="M50 17c-22 0-29 18-27 33 1 9-8 14-4 24 3 8 14 9 31 9s28-1 31-9c4-10-5-15-4-24 2-15-5-33-27-33z"
        fill={DARK}
      />
    ),
    before: (
      <>
        <path d="M29 50c-2-18 7-27 21-27s23 9 21 27c-4-10-15-12-21-20-6 8-17 10-21 20z" fill={DARK} />
        <path d="M71 19l4 5 6 1-2 6 1 6-6 1-5 4-4-5-6-2 3-6-1-6 6-1z" fill="#e0293f" />
        <path d="M70 30h0M30 61h0M70 61h0" stroke={GOLD} stroke-width="6" stroke-linecap="round" />
        {lips}
      </>
    ),
  },
  {
    wall: "#fbe7a8",
    dress: "#c8920e",
    skin: "#e5ac80",
    brows: "#5b4636",
    before: (
      <>
        <path d="M29 36l-6-13q27-19 54 0l-6 13z" fill="#c8920e" />
        <path d="M28 31h44v6q-22 7-44 0z" fill="#4b3213" />
        <path d="M50 17l5 6-5 6-5-6zM16 90l15-9 3 5-15 9zm68 0-15-9-3 5 15 9z" fill="#fff4cf" />
        <path d="M50 58c-7-5-11 5-19-2 0 11 14 11 19 6 5 5 19 5 19-6-8 7-12-3-19 2z" fill="#5b4636" />
      </>
    ),
  },
  {
    wall: "#c9e8bf",
    dress: "#27803f",
    skin: "#dda377",
    brows: DARK,
    before: (
      <>
        <path d="M30 46c0 20 8 30 20 30s20-10 20-30c-2 8-4 12-9 13-6-4-16-4-22 0-5-1-7-5-9-13z" fill={DARK} />
        <path d="M44 63h12q-6 7-12 0z" fill="#fff" />
        <path d="M29 46l1-13h40l1 13-6-9H35z" fill={DARK} />
        <path d="M29 35c0-30 42-30 42 0q-21-5-42 0z" fill="#27803f" />
        <path d="M31 29q19-5 38 0" fill="none" stroke={GOLD} stroke-width="2.5" stroke-dasharray="3 2" />
      </>
    ),
  },
  {
    wall: "#bfe3f2",
    dress: "#1669b0",
    skin: "#efbb92",
    brows: "#4a2a1c",
    behind: <path d="M28 40c-8 14-6 28 6 30h32c12-2 14-16 6-30z" fill="#6b3a22" />,
    before: (
      <>
        <path d="M28 46c-8-36 52-36 44 0-5-7-14-8-22-13-8 5-17 6-22 13z" fill="#1669b0" />
        <path d="M50 30c-3-14 4-24 15-25 4 11-2 22-15 25z" fill="#17a398" />
        <path d="M58 15h0M50 31h0" stroke={GOLD} stroke-width="7" stroke-linecap="round" />
        <path
          d="M37 80q13 16 26 0"
          fill="none"
          stroke="#fff"
          stroke-width="4"
          stroke-linecap="round"
          stroke-dasharray="0 5"
        />
        {lips}
      </>
    ),
  },
  {
    wall: "#e0cdf0",
    dress: "#6d3aa0",
    skin: "#edbb95",
    brows: "#77707c",
    behind: <path d="M34 29c-14-1-16 12-11 16-4 7 3 13 9 11h36c6 2 13-4 9-11 5-4 3-17-11-16z" fill="#8b8491" />,
    before: (
      <>
        <path
          d="M41 50m-7 0a7 7 0 1 0 14 0 7 7 0 1 0-14 0m14-1h4m0 1a7 7 0 1 0 14 0 7 7 0 1 0-14 0"
          fill="none"
          stroke="#4b2273"
          stroke-width="2"
        />
        <path d="M44 67q6 2 12 0l-6 12z" fill="#8b8491" />
        <path d="M39 81l22 10V81L39 91z" fill={GOLD} />
        {smile}
      </>
    ),
  },
  {
    wall: "#93a7b8",
    dress: "#e9e4da",
    skin: "#e9b58f",
    brows: "#8d8787",
    before: (
      <>
        <path d="M30 46c0-26 40-26 40 0-8-3-16-7-20-13-4 6-12 10-20 13z" fill="#b9b4b6" />
        <path
          d="M50 17c-30 0-30 38-24 48l-7 21 22 12 9-16 9 16 22-12-7-21c6-10 6-48-24-48zm0 11c25 0 24 39 0 44-24-5-25-44 0-44z"
          fill="#fff"
          fill-rule="evenodd"
        />
        <circle cx="50" cy="77" r="3.5" fill="#17a398" />
        {smile}
      </>
    ),
  },
];
