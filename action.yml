name: Tickwood
description: Checks behavior trees, and shows the findings as annotations. Later steps can run tickwood too.
inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: .
  options:
    description: Options of tickwood check, separated by spaces.
    default: --compat
  archive:
    description: >-
      The path of a Tickwood .tar.gz. One with its own runtime needs no Java. Without an archive, the
      action builds itself, which needs Maven and a JDK, 17 or later.
    default: ""
runs:
  using: composite
  steps:
    - shell: bash
      # Inputs go through the environment, so that the shell never reads them as code.
      env:
        TICKWOOD_PATHS: ${{ inputs.paths }}
        TICKWOOD_OPTIONS: ${{ inputs.options }}
        TICKWOOD_ARCHIVE: ${{ inputs.archive }}
      run: '"$GITHUB_ACTION_PATH/packages/src/github-action"'
