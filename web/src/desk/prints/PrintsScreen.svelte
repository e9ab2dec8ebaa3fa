<script lang="ts">
import { t } from "../../i18n/language.svelte";
import PrintPage from "../../worksheets/PrintPage.svelte";
import ForOrganiser from "../ForOrganiser.svelte";
import WithDesk from "../WithDesk.svelte";
import Prints from "./Prints.svelte";
</script>

<ForOrganiser>
  <WithDesk>
    {#snippet children(desk)}<PrintPage title={t("desk-print")}><Prints {desk} /></PrintPage>{/snippet}
  </WithDesk>
</ForOrganiser>
