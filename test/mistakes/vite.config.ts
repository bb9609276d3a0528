import { mergeConfig } from 'vitest/config';
import usual from '../../vite.config.ts';
import mistakes from './mistakes.json' with { type: 'json' };

const planted = mistakes[process.env.MISTAKE];

// The mistake goes into the module as it is loaded, so no file is touched.
const config = mergeConfig(usual({ command: 'serve', mode: 'test' }), {
  plugins: [
    {
      name: 'mistake',
      enforce: 'pre',
      transform: (text, id) =>
        planted && id.endsWith(planted.file)
          ? text.replace(planted.right, () => planted.wrong)
          : null,
    },
  ],
});

// Only the rules' own tests count: a golden narration or a hash would notice any change at all.
delete config.test.projects;
config.test.include = ['test/{base,rules,campaign}/**/*.test.ts'];

export default config;
