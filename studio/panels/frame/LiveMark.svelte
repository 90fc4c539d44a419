<script lang="ts">
  import type { FeedStatus } from "../../../engine/live/for-studio.ts";

  const { status }: { status: FeedStatus } = $props();
  const WORDS = { live: "live", broken: "link broken", ended: "ended", refused: "stopped" };
</script>

<span class="mark {status}">{WORDS[status]}</span>

<style>
  .mark {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 5px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 500;
    white-space: nowrap;
  }

  .mark::before {
    content: "";
    width: 8px;
    height: 8px;
    border: 1.5px solid;
    border-radius: 50%;
  }

  .live {
    color: var(--good);
  }

  .live::before {
    background: currentcolor;
  }

  .broken {
    color: var(--warn);
  }

  .refused {
    color: var(--bad);
  }
</style>
