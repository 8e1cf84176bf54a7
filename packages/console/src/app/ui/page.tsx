import { Menu } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { IconButton } from "./controls.js";

/** Opens the sidebar, which a narrow screen hides. */
export const OpenSidebar = createContext(() => {});

/** The top of every view. */
export function Header(props: { title: string; detail?: ComponentChildren; children?: ComponentChildren }) {
  const openSidebar = useContext(OpenSidebar);
  useEffect(() => {
    document.title = `${props.title} · sessionkeep`;
  }, [props.title]);
  return (
    <header class="header">
      <span class="narrow-only">
        <IconButton icon={Menu} label="Menu" onClick={openSidebar} />
      </span>
      <div class="heading">
        <h1>{props.title}</h1>
        {props.detail && <p>{props.detail}</p>}
      </div>
      {props.children}
    </header>
  );
}

/** The scrolling part of a view. */
export const Page = ({ children }: { children: ComponentChildren }) => (
  <div class="page">
    <div class="column">{children}</div>
  </div>
);

export const Card = (props: { title: string; action?: ComponentChildren; children: ComponentChildren }) => (
  <section class="card" aria-label={props.title}>
    <header>
      <h2>{props.title}</h2>
      {props.action}
    </header>
    {props.children}
  </section>
);
