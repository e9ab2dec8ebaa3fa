import { http } from "./api/http";
import { start } from "./start";

start(http);
