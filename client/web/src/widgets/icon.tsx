const outlines = {
  friend: "M9 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8M2 21c0-8 14-8 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 6",
  bolt: "M13 2 4 14h7l-1 8 10-12h-7z",
  robot: "M6 8h12q2 0 2 2v8q0 2-2 2H6q-2 0-2-2v-8q0-2 2-2M12 8V4M9 13v2M15 13v2M1 13v3M23 13v3",
  screen: "M4 4h16v12H4zM2 20h20M9.5 10h.01M14.5 10h.01",
  sun: "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q5 6 0 12",
  silent: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  send: "M12 20V5M5 11l7-7 7 7",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 21c0-7 16-7 16 0z",
  tick: "M5 13l5 5 9-11",
  key: "M8 11a4.5 4.5 0 1 0 .01 0M11 12l9-9M16 7l3 3",
  podium: "M9 20V5h6v15M3 20v-9h6M21 20v-6h-6M2 20h20",
  trophy: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 14v6M8 21h8",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
  swords: "M4 4l16 16M20 4 4 20M14 19l5-5M5 14l5 5",
  lens: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  save: "M12 3v12M7 11l5 5 5-5M5 21h14",
  start: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l7 7-7 7",
};

type IconName = keyof typeof outlines;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, ...button }: IconButtonProps) {
  return (
    <button type="button" class="square" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
