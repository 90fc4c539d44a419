export const OVERLAYS = [
  { id: "clusters", label: "Clusters" },
  { id: "anchors", label: "Anchors" },
  { id: "mask", label: "Mystery mask" },
  { id: "reap", label: "Reap bar" },
  { id: "paylines", label: "Paylines" },
  { id: "coordinates", label: "Coordinates" },
] as const;

export type Overlay = (typeof OVERLAYS)[number]["id"];
