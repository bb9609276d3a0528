import { begin } from './playing.ts';

/** Referees a duel between bots. */
export async function referee(options = {}) {
  const viewer = await begin('Patrol duel', {
    refereed: true,
    seat: ['Commander of Imperial Navy', 'The standard bot'],
    ...options,
  });
  const { page, click } = viewer;
  const unfold = async (title) => {
    await click('Referee');
    const fold = page
      .locator('.fold', { has: page.locator('summary', { hasText: title }) })
      .first();
    if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click();
    return fold;
  };
  return {
    ...viewer,
    unfold,
    /** Fills in one of the referee's forms, and sends it. */
    async edit(title, fields, button) {
      const fold = await unfold(title);
      for (const [label, value] of Object.entries(fields)) {
        const field = fold.getByLabel(label, { exact: true });
        await (value.label ? field.selectOption(value) : field.fill(`${value}`));
      }
      await click(button);
    },
  };
}
