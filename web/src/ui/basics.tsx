// The basic components that every page uses.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon";
import logo from "./logo.svg";
import { words } from "./words/ui";

/** A moment's silence at start-up or on a hiccup is not worth a banner. */
const OFFLINE_GRACE_MS = 400;

export function Brand() {
  return (
    <span class="brand" translate={false}>
      <img src={logo} alt="" />
      Parlour
    </span>
  );
}

/**
 * Text that a user typed. It is never translated, and cannot turn the text around it right to left. A tab character may
 * follow it, and then the mark that tells players with the same name apart.
 */
export function Name({ children }: { children: string | null }) {
  const [name, mark] = (children ?? "").split("\t");
  return (
    <bdi class="name" translate={false} data-twin={mark && true}>
      {mark ? [<span key="name">{name}</span>, " ", <small key="mark">{mark}</small>] : name}
    </bdi>
  );
}

export function RoomCode({ code }: { code: string }) {
  return (
    <span class="room-code" translate={false}>
      {code}
    </span>
  );
}

/** A team's colour. Its name always stands beside it. */
export function Swatch({ colour }: { colour: string | null | undefined }) {
  return colour ? <span class="swatch" style={{ background: colour }} /> : null;
}

export function Qr({ url, label = url }: { url: string; label?: string }) {
  return <img class="qr" src={`/api/qr.svg?url=${encodeURIComponent(url)}`} alt={words.qrFor(label)} />;
}

/** An empty, waiting or failed state: what is going on, and what to do next. */
export function Notice(props: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="notice">
      <span class="notice-icon">
        <Icon name={props.icon} />
      </span>
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

interface ButtonProps extends Omit<ButtonHTMLAttributes, "class" | "type" | "children"> {
  /** A button with an icon alone needs an `aria-label` instead. */
  label?: ComponentChildren;
  icon?: IconName;
  primary?: boolean;
}

export function Button({ label, icon, primary, ...button }: ButtonProps) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} {...button}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

export function Card(props: { title: ComponentChildren; class?: string; children: ComponentChildren }) {
  return (
    <section class={`card stack ${props.class ?? ""}`}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** `wide` is the index of the column that takes the spare width. */
export function TableHead({ columns, wide }: { columns: string[]; wide: number }) {
  return (
    <thead>
      <tr>
        {columns.map((column, index) => (
          <th key={column} scope="col" class={index === wide ? "wide" : undefined}>
            {column}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function Tip({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <p class="tip">
      <Icon name={icon} />
      {children}
    </p>
  );
}

export function Problem({ children }: { children: string | undefined }) {
  return children ? (
    <p class="problem" role="alert">
      <Icon name="warn" />
      {children}
    </p>
  ) : null;
}

export function OfflineBanner({ online }: { online: boolean }) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(!online), online ? 0 : OFFLINE_GRACE_MS);
    return () => clearTimeout(timer);
  }, [online]);
  return (
    <div role="status">
      {shown && (
        <p class="offline">
          <Icon name="offline" />
          {words.offline}
        </p>
      )}
    </div>
  );
}

/** One of a few, as a row of buttons. */
export function Choice<T extends string | number>(props: {
  label: string;
  options: [T, string][];
  value: T | undefined;
  onChoose: (value: T) => void;
}) {
  return (
    <fieldset class="choice">
      <legend class="unseen">{props.label}</legend>
      {props.options.map(([value, text]) => (
        <button key={value} type="button" aria-pressed={value === props.value} onClick={() => props.onChoose(value)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function usePageTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Parlour` : "Parlour";
  }, [title]);
}
