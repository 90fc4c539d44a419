import "./app/page.ts";
import { mount } from "svelte";
import App from "./App.svelte";
import { openFirst } from "./app/opening.svelte.ts";
import { Studio } from "./app/studio.svelte.ts";
import { pagesEditions } from "./models/project/editions.ts";
import { Project } from "./models/project/project.svelte.ts";
import { openDatabase } from "./storage/database.ts";

const studio = new Studio(openDatabase(), new Project(pagesEditions()));
mount(App, { target: document.body, props: { studio, ready: openFirst(studio) } });
