import { useId } from "preact/hooks";

/** @param {{id?: string, heading: string, children: import("preact").ComponentChildren}} props */
export function Card({ id, heading, children }) {
  const headingId = useId();
  return (
    <section id={id} class="card" aria-labelledby={headingId}>
      <h2 id={headingId}>{heading}</h2>
      {children}
    </section>
  );
}
