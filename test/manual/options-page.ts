// Writes docs/reference/options.md from the commands' own help.
import { newProgram } from '../../cli/program.ts';

const HELP_WIDTH = 100;

function sectionsOf(command, names) {
  command.configureHelp({ ...command.configureHelp(), helpWidth: HELP_WIDTH });
  const heading = `${'#'.repeat(names.length + 1)} ${names.join(' ')}`;
  return [
    `${heading}\n\n\`\`\`text\n${command.helpInformation()}\`\`\``,
    ...command.commands.flatMap((each) => sectionsOf(each, [...names, each.name()])),
  ];
}

export async function optionsPage() {
  const { commands } = await newProgram();
  return [
    '# Options',
    'This page has every command’s arguments and options, just as `vectorlock COMMAND --help` prints them. [Commands](commands.md) explains what each command is for, and what it prints.',
    '<!-- `npm run regenerate` writes this page from the commands’ own help. -->',
    ...commands.flatMap((command) => sectionsOf(command, [command.name()])),
  ].join('\n\n');
}
