# Reads the replies, plays them and sends the letters. `nightpost upgrade` rewrites this file, but keeps its cron lines.
name: Turn

on:
  schedule:
    # Hourly, which fits a private repository's free minutes. GitHub may start a run late or drop it; the next catches up.
    - cron: "23 * * * *"
  workflow_dispatch:
    inputs:
      rekey:
        description: Take no turn, but change the club's key to the secret NIGHTPOST_NEW_KEY
        type: boolean

# Never cancelled: that could strike between sending a letter and recording it.
concurrency:
  group: turn
  cancel-in-progress: false

permissions: {}

env:
  BRANCH: ${{ github.event.repository.default_branch || github.ref_name }}

jobs:
  # One job, since GitHub rounds each up to a whole minute.
  turn:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write # to push the turn
      actions: write # to start the Site workflow
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # Without this, a run that had to queue gets the commit at which it was queued.
          ref: ${{ env.BRANCH }}
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      # A turn needs only the club's own copy, and so no registry. Nightpost's own repository has none, and builds one.
      - name: Install Nightpost
        run: |
          if [ -f vendor/nightpost.tgz ]; then
            mkdir -p node_modules/nightpost
            tar -xzf vendor/nightpost.tgz -C node_modules/nightpost --strip-components 1
          else
            npm ci --ignore-scripts --no-audit --no-fund
          fi
      # For a host who has lost the key. GitHub never gives a secret back, but it can use the old key once more.
      - name: Change the key
        if: ${{ inputs.rekey }}
        run: |
          if ! [[ "$NIGHTPOST_NEW_KEY" =~ ^[0-9a-f]{64}$ ]]; then
            echo "Nothing was changed. Set the secret NIGHTPOST_NEW_KEY to what 'openssl rand -hex 32' prints."
            exit 1
          fi
          npm run --silent nightpost -- rekey
        env:
          NIGHTPOST_KEY: ${{ secrets.NIGHTPOST_KEY }}
          NIGHTPOST_NEW_KEY: ${{ secrets.NIGHTPOST_NEW_KEY }}
      - name: Take the turn
        if: ${{ !inputs.rekey }}
        run: npm run --silent nightpost -- turn --no-site --server-only
        env:
          NIGHTPOST_KEY: ${{ secrets.NIGHTPOST_KEY }}
          NIGHTPOST_PASSWORD: ${{ secrets.NIGHTPOST_PASSWORD }}
          NIGHTPOST_SMTP_PASSWORD: ${{ secrets.NIGHTPOST_SMTP_PASSWORD }}
          NIGHTPOST_REFRESH_TOKEN: ${{ secrets.NIGHTPOST_REFRESH_TOKEN }}
          NIGHTPOST_CLIENT_SECRET: ${{ secrets.NIGHTPOST_CLIENT_SECRET }}
      # A push from here starts no workflow. Nor can this run deploy: Pages knows a deploy by the commit at which
      # its run began, and silently drops a second one from the same commit.
      - name: Publish the site if it is behind
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          has_pages=$(gh api "repos/$GH_REPO" --jq .has_pages)
          [ "$has_pages" = true ] || exit 0
          published=$(gh run list --workflow site.yml --status success --limit 1 --json headSha --jq '.[].headSha')
          if [ -n "$published" ] && git fetch --quiet --depth 1 origin "$published" &&
            git diff --quiet "$published" HEAD -- . ':!post.yaml'; then
            exit 0
          fi
          gh workflow run site.yml --ref "$BRANCH"
