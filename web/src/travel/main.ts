// The travel edition starts here, in place of ../main.ts.
import { start } from "../start";
import { workers } from "./carrier";
import { keepOffline } from "./offline.svelte";

start(workers, "travel").then(keepOffline);
