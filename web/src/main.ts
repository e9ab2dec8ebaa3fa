import "./ui/theme.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { useCarrier } from "./api/door";
import { http } from "./api/http";
import { browserLanguage, useLanguage } from "./i18n/language.svelte";
import { settings } from "./settings/settings.svelte";

useCarrier(http);
useLanguage(settings.language ?? browserLanguage()).then(() => mount(App, { target: document.body }));
