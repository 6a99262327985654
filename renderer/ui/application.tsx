import type { ComponentChildren, VNode } from 'preact';

/**
 * Within this role a screen reader passes the arrows on to the app. Orca also speaks every focus in it, whereas outside it is
 * silent about one that follows a removed or hidden control.
 */
export function Application({ children }: { children: ComponentChildren }): VNode {
  return (
    <div role="application" style={{ display: 'contents' }}>
      {children}
    </div>
  );
}
