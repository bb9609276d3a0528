// Shows one page of the manual inside the Help dialog, follows its links, and prints it.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { z } from 'zod';
import { attempt } from '../../model/notices.ts';
import { useViewer } from '../viewer-context.ts';

export interface ManualPlace {
  /** The page's path from the docs folder. */
  readonly page: string;
  /** The anchor of a heading on the page, or nothing for its top. */
  readonly heading: string;
}

/** Each page's HTML, by its path from the docs folder. */
type Pages = Readonly<Record<string, string>>;

/** A served page fetches the manual only when somebody opens it. */
async function loadPages(): Promise<Pages> {
  const { default: packed } = await import('virtual:manual');
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return z.record(z.string(), z.string()).parse(await new Response(json).json());
}

interface Props {
  readonly place: ManualPlace;
  readonly onOpen: (place: ManualPlace) => void;
  readonly onBack: () => void;
}

export function ManualPage({ place, onOpen, onBack }: Props): JSX.Element {
  const viewer = useViewer();
  const [pages, setPages] = useState<Pages>();
  const article = useRef<HTMLElement>(null);
  useEffect(() => attempt(viewer, async () => setPages(await loadPages())), [viewer]);
  useEffect(() => {
    article.current?.focus();
    article.current?.scrollTo(0, 0);
    document.getElementById(`manual-${place.heading}`)?.scrollIntoView();
  }, [place, pages]);
  const followLink = (event: MouseEvent): void => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const { page, heading = '' } = link?.dataset ?? {};
    if (page === undefined) return;
    event.preventDefault();
    onOpen({ page, heading });
  };
  return (
    <>
      <div class="row manual-buttons">
        <button onClick={onBack}>Back</button>
        <button onClick={() => print()}>Print</button>
      </div>
      {/* The HTML is made from the project's own docs when the viewer is built, and holds no user's text. */}
      <article
        class="manual"
        ref={article}
        tabIndex={0}
        onClick={followLink}
        dangerouslySetInnerHTML={{ __html: pages?.[place.page] ?? '' }}
      />
    </>
  );
}
