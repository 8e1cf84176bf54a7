import { useEffect, useState } from "preact/hooks";

/** What is shown. It lives in the URL's fragment, which no server or proxy sees. */
export interface Place {
  readonly view?: "sessions" | "search" | "storage";
  readonly agent?: string;
  /** A conversation. With neither this nor a view, it is Home. */
  readonly key?: string;
  readonly generation?: string;
  readonly seq?: string;
  readonly kind?: string;
  readonly cursor?: string;
  readonly query?: string;
}

export const hrefOf = (place: Place) =>
  `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`;

export const goTo = (place: Place) => location.assign(hrefOf(place));

const readPlace = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function usePlace(): Place {
  const [place, setPlace] = useState(readPlace);
  useEffect(() => {
    const update = () => setPlace(readPlace());
    addEventListener("hashchange", update);
    if (hrefOf(place) !== hrefOf(readPlace())) update();
    return () => removeEventListener("hashchange", update);
  }, [place]);
  return place;
}
