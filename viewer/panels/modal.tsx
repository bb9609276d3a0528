// The frame of a modal dialog, with its title and the button that closes it.

import type { ComponentChildren, JSX } from 'preact';
import { Boundary } from './boundary.tsx';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Modal({ title, onClose, children }: Props): JSX.Element {
  return (
    <dialog
      aria-label={title}
      onClose={onClose}
      ref={(dialog) => {
        // It is not yet in the document when its ref is set.
        queueMicrotask(() => {
          if (dialog?.isConnected && !dialog.open) dialog.showModal();
        });
      }}
    >
      <div class="title">
        <h2>{title}</h2>
        <button onClick={onClose}>Close</button>
      </div>
      <Boundary name="This" subject={title}>
        {children}
      </Boundary>
    </dialog>
  );
}
