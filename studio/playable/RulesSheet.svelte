<script lang="ts">
  import { tick } from "svelte";
  import { formatNumber } from "../../engine/events/index.ts";
  import { handbookOf, type Topic } from "../../engine/view/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import type { SheetProps } from "./cabinet.svelte.ts";
  import Painted from "./Painted.svelte";
  import Paylines from "./Paylines.svelte";

  const { cabinet, onclose }: SheetProps = $props();
  const { build, config, betPerLine } = $derived(cabinet);
  const { paytable, specials, general, paylines } = $derived(handbookOf(build.look, build.playable.header.start.wand));
</script>

{#snippet topic({ title, face, colour, paragraphs }: Topic)}
  <article class="topic">
    {#if face}<Painted art={{ kind: "symbol", ...face }} {build} />{/if}
    <div>
      <h4 style:color={colour}>{title}</h4>
      {#each paragraphs as text, at (at)}<p>{text}</p>{/each}
    </div>
  </article>
{/snippet}

<Dialog title="Paytable and rules" width={860} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls from here) -->
  <div class="pages" tabindex="0" {@attach (pages) => void tick().then(() => pages.focus({ preventScroll: true }))}>
    {#if paytable.length > 0}
      <section>
        <h3>Pays, at a bet of {formatNumber(betPerLine * config.lineBets)}</h3>
        <div class="pays">
          {#each paytable as { face, name, pays } (face.symbolId)}
            <article aria-label={name}>
              <Painted art={{ kind: "symbol", ...face }} {build} />
              <div class="grow">
                <h4 class="ellipsis" title={name}>{name}</h4>
                <dl>
                  {#each pays as { count, pay }, at (at)}
                    <dt>{count}</dt>
                    <dd>{formatNumber(pay * betPerLine)}</dd>
                  {/each}
                </dl>
              </div>
            </article>
          {/each}
        </div>
      </section>
    {/if}
    {#each [["Features", specials] as const, ["How it plays", general] as const] as [heading, topics] (heading)}
      {#if topics.length > 0}
        <section>
          <h3>{heading}</h3>
          <div class="topics">
            {#each topics as one, at (at)}{@render topic(one)}{/each}
          </div>
        </section>
      {/if}
    {/each}
    {#if paylines.length > 0}
      <section>
        <h3>Lines</h3>
        <Paylines lines={paylines} heights={build.look.vocabulary.manifest.grid} />
      </section>
    {/if}
    <p class="muted credit">
      Made with Arcana. Its own icons are by Lorc, Delapouite, Caro Asercion, Cathelineau and Skoll of game-icons.net,
      recoloured, under CC BY 3.0, and by the Lucide contributors. Cinzel and Inter are under the SIL Open Font License.
    </p>
  </div>
</Dialog>

<style>
  .pages,
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 24px;
    outline: none;
  }

  section {
    gap: 10px;
  }

  .pays,
  .topics {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--least)), 1fr));
    gap: 8px;
  }

  .pays {
    --least: clamp(146px, 22vw, 180px);
    --side: clamp(52px, 8vw, 68px);
  }

  .topics {
    --least: 320px;
    --side: 60px;
  }

  article {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 10px 8px 8px;
    border: 1px solid #ffffff12;
    border-radius: 12px;
    background: #0c081399;
  }

  .topic {
    align-items: start;
    gap: 12px;
    padding: 12px;
  }

  h4 {
    margin: 0 0 2px;
    color: var(--cream);
    font: 700 15px/1.3 var(--display);
  }

  .pays h4 {
    font: 600 12px/1.3 var(--sans);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: 6px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
    white-space: nowrap;
  }

  dt {
    color: var(--muted);
  }

  dd {
    color: var(--gold);
    font-weight: 600;
    text-align: right;
  }

  .topic p {
    margin-top: 3px;
    font-size: 14px;
  }

  .credit {
    font-size: 11px;
  }
</style>
