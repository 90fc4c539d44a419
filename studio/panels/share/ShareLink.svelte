<script lang="ts">
  import { formatNumber } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { CHAT_LENGTH, MOST_LINK_EVENTS, type Excerpt } from "../../models/replays/excerpt.ts";
  import { copyText } from "../../ui/files.ts";

  const { excerpt }: { excerpt: Excerpt } = $props();
  const { notices } = getStudio();
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const link = $derived(excerpt.events <= MOST_LINK_EVENTS ? excerpt.link() : undefined);
  const fits = $derived(link !== undefined && link.length <= CHAT_LENGTH);

  async function copy(): Promise<void> {
    await copyText(link!);
    notices.info("Copied the link.");
  }
</script>

<section class="stack">
  <h3>Link</h3>
  <div class="row">
    <input
      class="grow mono ellipsis"
      aria-label="Link"
      readonly
      disabled={!link}
      value={link ?? ""}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button class={{ primary: fits }} disabled={!link} onclick={() => notices.attempt(copy)}>Copy link</button>
  </div>
  <p class={fits ? "muted" : "warn"} aria-live="polite">
    {#if link === undefined}
      That is too many events for a link. Send a file, or share fewer rounds.
    {:else if !fits}
      At {formatNumber(link.length)} characters, this link is too long for some chats. It still works, but a file is safer
      to send.
    {:else if isLocal}
      The events are in the link, and no server sees them. It opens for anyone who runs the studio; for others, send the
      HTML file.
    {:else}
      The events are in the link, and no server sees them. It opens at this moment for anyone who can reach this site.
    {/if}
  </p>
</section>

<style>
  /* One height for every message: leaving a field changes it, and must not move the button being clicked. */
  p {
    min-height: 2lh;
  }
</style>
