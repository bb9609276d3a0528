// A refit's bill as a table, for the campaign's page and the "Between battles" dialog.

import type { JSX } from 'preact';
import { credits } from '#engine/base';
import type { Bill } from '#engine/campaign';

interface Props {
  readonly bill: Bill;
  /** The part of it that the purse can meet, if that is not all. */
  readonly withinMeans?: Bill | undefined;
}

export function Itemised({ bill, withinMeans = bill }: Props): JSX.Element {
  const isTooDear = ({ name, work }: Bill['items'][number]): boolean =>
    !withinMeans.items.some((each) => each.name === name && each.work === work);
  return (
    <>
      {bill.items.length === 0 ? (
        <p>There is nothing to be done here.</p>
      ) : (
        <table class="bill" aria-label="The bill">
          <thead>
            <tr>
              <th>Work</th>
              <th>Days</th>
              <th>Cost</th>
            </tr>
          </thead>
          <tbody>
            {bill.items.map((item) => (
              <tr key={`${item.name} ${item.work}`}>
                <td>
                  {item.name}: {item.work}
                  {isTooDear(item) && <span class="quiet"> (too dear)</span>}
                </td>
                <td>{item.days || ''}</td>
                <td>{credits(item.credits)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th>In all, with jobs done side by side</th>
              <td>{bill.days}</td>
              <td>{credits(bill.credits)}</td>
            </tr>
          </tfoot>
        </table>
      )}
      {bill.undone.length > 0 && <p class="refusal">{bill.undone.join(' ')}</p>}
    </>
  );
}
