# Both run on the whole project in every commit. Changing or deleting one file, be it a tree, a
# palette or C++, can break the trees in others.
- id: tickwood-check
  name: tickwood check
  description: Finds mistakes in behavior trees. It needs tickwood on the PATH.
  language: system
  entry: tickwood check --quiet
  args: [--compat, .]
  pass_filenames: false
  always_run: true
- id: tickwood-test
  name: tickwood test
  description: Runs the scenarios of behavior trees. It needs tickwood on the PATH.
  language: system
  entry: tickwood test
  args: [--compat, .]
  pass_filenames: false
  always_run: true
