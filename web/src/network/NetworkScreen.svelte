<script lang="ts">
import { t } from "../i18n/language.svelte";
import Button from "../ui/Button.svelte";
import Page from "../ui/Page.svelte";
import Invite from "./Invite.svelte";
import Panel from "./Panel.svelte";
</script>

<Page title={t("network-title")} width="38rem">
  <Panel><Invite hash="" /></Panel>
  <Button icon="play" href="#/together">{t("network-play")}</Button>
</Page>
