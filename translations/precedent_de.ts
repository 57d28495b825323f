<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>Agent</name>
    <message>
        <source>AGENTS.md convention</source>
        <translation>AGENTS.md-Konvention</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Copilot on GitHub</source>
        <translation>Copilot auf GitHub</translation>
    </message>
    <message>
        <source>Copilot in VS Code</source>
        <translation>Copilot in VS Code</translation>
    </message>
</context>
<context>
    <name>AuditCommand</name>
    <message>
        <source>text (the default), json, sarif or html.</source>
        <translation>text (Standard), json, sarif oder html.</translation>
    </message>
    <message>
        <source>Exit with 1 on a finding this severe: error (the default), warning or never.</source>
        <translation>Ab diesem Schweregrad eines Befunds mit 1 beenden: error (Standard), warning oder never.</translation>
    </message>
</context>
<context>
    <name>AuditControls</name>
    <message>
        <source>Next Finding</source>
        <translation>Nächster Befund</translation>
    </message>
    <message>
        <source>Previous Finding</source>
        <translation>Vorheriger Befund</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>Befunde (%L1)</translation>
    </message>
    <message>
        <source>&amp;Export Audit</source>
        <translation>Audit &amp;exportieren</translation>
    </message>
    <message>
        <source>&amp;HTML Report…</source>
        <translation>&amp;HTML-Bericht…</translation>
    </message>
    <message>
        <source>&amp;Text…</source>
        <translation>&amp;Text…</translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation>&amp;JSON…</translation>
    </message>
    <message>
        <source>&amp;SARIF…</source>
        <translation>&amp;SARIF…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Export Audit</source>
        <translation>Audit exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>AuditWords</name>
    <message>
        <source>at the root</source>
        <translation>im Stammordner</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), from the root down</source>
        <translation>
            <numerusform>in %Ln Ordner, ab dem Stammordner</numerusform>
            <numerusform>in %Ln Ordnern, ab dem Stammordner</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), such as %1</source>
        <translation>
            <numerusform>in %Ln Ordner, z. B. %1</numerusform>
            <numerusform>in %Ln Ordnern, z. B. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 und %Ln mehr</numerusform>
            <numerusform>%1 und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>rests on an assumption</source>
        <translation>beruht auf einer Annahme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Hinweis</numerusform>
            <numerusform>%Ln Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message numerus="yes">
        <source>%Ln accepted</source>
        <translation>
            <numerusform>%Ln akzeptiert</numerusform>
            <numerusform>%Ln akzeptiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction file(s)</source>
        <translation>
            <numerusform>%Ln Anweisungsdatei</numerusform>
            <numerusform>%Ln Anweisungsdateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln Ordner</numerusform>
            <numerusform>%Ln Ordner</numerusform>
        </translation>
    </message>
    <message>
        <source>cut by a limit</source>
        <translation>durch Limit gekürzt</translation>
    </message>
    <message>
        <source>whole, at the start</source>
        <translation>ganz, beim Start</translation>
    </message>
    <message>
        <source>whole, on working there</source>
        <translation>ganz, bei Arbeit dort</translation>
    </message>
    <message>
        <source>same text is sent</source>
        <translation>gleicher Text gesendet</translation>
    </message>
    <message>
        <source>waits for a trigger</source>
        <translation>wartet auf Auslöser</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>offered to the model</source>
        <translation>dem Modell angeboten</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>übergangen</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>nie gelesen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an agent, and what it makes of a file</comment>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>It is sent in %Ln folder(s).</source>
        <translation>
            <numerusform>Wird in %Ln Ordner gesendet.</numerusform>
            <numerusform>Wird in %Ln Ordnern gesendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some or all of it is lost in %Ln folder(s).</source>
        <translation>
            <numerusform>Geht in %Ln Ordner ganz oder teilweise verloren.</numerusform>
            <numerusform>Geht in %Ln Ordnern ganz oder teilweise verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>in the audited folder</source>
        <translation>im geprüften Ordner</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), from the audited one down</source>
        <translation>
            <numerusform>in %Ln Ordner, vom geprüften abwärts</numerusform>
            <numerusform>in %Ln Ordnern, vom geprüften abwärts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>cut by a limit here</source>
        <translation>hier gekürzt</translation>
    </message>
    <message>
        <source>inherits a cut</source>
        <translation>erbt Kürzung</translation>
    </message>
    <message>
        <source>loses a file here</source>
        <translation>verliert Datei</translation>
    </message>
    <message>
        <source>inherits a loss</source>
        <translation>erbt Verlust</translation>
    </message>
    <message>
        <source>more loads later</source>
        <translation>später mehr</translation>
    </message>
    <message>
        <source>adds a file here</source>
        <translation>ergänzt Datei</translation>
    </message>
    <message>
        <source>inherits only</source>
        <translation>erbt nur</translation>
    </message>
    <message>
        <source>reads nothing</source>
        <translation>liest nichts</translation>
    </message>
    <message>
        <source>gets it</source>
        <translation>erhält ihn</translation>
    </message>
    <message>
        <source>gets it later</source>
        <translation>erhält ihn später</translation>
    </message>
    <message>
        <source>loses it</source>
        <translation>verliert ihn</translation>
    </message>
    <message>
        <source>never sees it</source>
        <translation>sieht ihn nie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None of these files holds the phrase.</source>
        <translation>Keine dieser Dateien enthält den Wortlaut.</translation>
    </message>
    <message>
        <source>The phrase is not found in this file.</source>
        <translation>Der Wortlaut wurde in dieser Datei nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message>
        <source>%1 is removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>%1 is renamed to %2 and edited</source>
        <translation>%1 in %2 umbenannt und bearbeitet</translation>
    </message>
    <message>
        <source>%1 is renamed to %2</source>
        <translation>%1 in %2 umbenannt</translation>
    </message>
    <message>
        <source>%1 is added, empty</source>
        <translation>%1 leer hinzugefügt</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 is emptied</source>
        <translation>%1 geleert</translation>
    </message>
    <message>
        <source>%1 is edited</source>
        <translation>%1 bearbeitet</translation>
    </message>
    <message>
        <source>the folder is assumed to be trusted</source>
        <translation>der Ordner gilt als vertrauenswürdig</translation>
    </message>
    <message>
        <source>external imports are assumed to be approved</source>
        <translation>externe Importe gelten als genehmigt</translation>
    </message>
    <message>
        <source>%1 links to %2</source>
        <translation>%1 verweist auf %2</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>A limit cuts or drops text</source>
        <translation>Ein Limit kürzt oder verwirft Text</translation>
    </message>
    <message>
        <source>Over 75% of a limit is used</source>
        <translation>Über 75% eines Limits sind belegt</translation>
    </message>
    <message>
        <source>An override hides its neighbour</source>
        <translation>Ein Override verdeckt die Nachbardatei</translation>
    </message>
    <message>
        <source>An empty file hides another</source>
        <translation>Eine leere Datei verdeckt eine andere</translation>
    </message>
    <message>
        <source>A preferred name hides another file</source>
        <translation>Ein bevorzugter Name verdeckt eine andere Datei</translation>
    </message>
    <message>
        <source>A personal override is committed</source>
        <translation>Ein persönlicher Override ist eingecheckt</translation>
    </message>
    <message>
        <source>An agent gets no instructions</source>
        <translation>Ein Agent erhält keine Anweisungen</translation>
    </message>
    <message>
        <source>An agent&apos;s own file switches AGENTS.md off</source>
        <translation>Eine agenteneigene Datei schaltet AGENTS.md ab</translation>
    </message>
    <message>
        <source>A personal file changes what you get</source>
        <translation>Eine persönliche Datei ändert Ihr Ergebnis</translation>
    </message>
    <message>
        <source>An imported file is missing</source>
        <translation>Eine importierte Datei fehlt</translation>
    </message>
    <message>
        <source>An import is circular</source>
        <translation>Ein Import ist zirkulär</translation>
    </message>
    <message>
        <source>An import is too deep</source>
        <translation>Ein Import ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>Imports need approval from subfolders</source>
        <translation>Importe sind in Unterordnern zu genehmigen</translation>
    </message>
    <message>
        <source>An @word is taken for an import</source>
        <translation>Ein @Wort wird für einen Import gehalten</translation>
    </message>
    <message>
        <source>An agent does not follow an import</source>
        <translation>Ein Agent folgt einem Import nicht</translation>
    </message>
    <message>
        <source>A rule can never fire</source>
        <translation>Eine Regel kann nie greifen</translation>
    </message>
    <message>
        <source>An agent misreads the globs of a rule</source>
        <translation>Ein Agent missversteht die Globs einer Regel</translation>
    </message>
    <message>
        <source>The globs of a rule match no file</source>
        <translation>Die Globs einer Regel passen auf keine Datei</translation>
    </message>
    <message>
        <source>A file has the wrong name or place</source>
        <translation>Name oder Ort einer Datei ist falsch</translation>
    </message>
    <message>
        <source>A link is broken</source>
        <translation>Ein Link ist defekt</translation>
    </message>
    <message>
        <source>A link became a plain file</source>
        <translation>Ein Link wurde zur gewöhnlichen Datei</translation>
    </message>
    <message>
        <source>A file is not UTF-8</source>
        <translation>Eine Datei ist nicht in UTF-8</translation>
    </message>
    <message>
        <source>A file holds invisible characters</source>
        <translation>Eine Datei enthält unsichtbare Zeichen</translation>
    </message>
    <message>
        <source>A file or folder cannot be read</source>
        <translation>Eine Datei oder ein Ordner ist nicht lesbar</translation>
    </message>
    <message>
        <source>AGENTS.md and CLAUDE.md give different text</source>
        <translation>AGENTS.md und CLAUDE.md liefern verschiedenen Text</translation>
    </message>
    <message>
        <source>The same text is sent twice</source>
        <translation>Derselbe Text wird zweimal gesendet</translation>
    </message>
    <message>
        <source>An agent&apos;s scanner blocks a file</source>
        <translation>Der Scanner eines Agenten blockiert eine Datei</translation>
    </message>
    <message>
        <source>A config stops an agent</source>
        <translation>Eine Konfiguration stoppt einen Agenten</translation>
    </message>
    <message>
        <source>An agent ignores a faulty config</source>
        <translation>Ein Agent ignoriert eine fehlerhafte Konfiguration</translation>
    </message>
    <message>
        <source>A setting has no effect</source>
        <translation>Eine Einstellung ist wirkungslos</translation>
    </message>
    <message>
        <source>A setting turns instructions off</source>
        <translation>Eine Einstellung schaltet Anweisungen ab</translation>
    </message>
    <message>
        <source>A file lies where an agent does not look</source>
        <translation>Eine Datei liegt, wo ein Agent nicht sucht</translation>
    </message>
    <message>
        <source>A file comes from outside the repository</source>
        <translation>Eine Datei stammt von außerhalb des Repositorys</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Print the exact instructions that one agent gets.</source>
        <translation>Die genauen Anweisungen ausgeben, die ein Agent erhält.</translation>
    </message>
    <message>
        <source>Compare what two agents get in one folder.</source>
        <translation>Vergleichen, was zwei Agenten in einem Ordner erhalten.</translation>
    </message>
    <message>
        <source>Print a badge for each folder and agent.</source>
        <translation>Für jeden Ordner und Agenten eine Marke ausgeben.</translation>
    </message>
    <message>
        <source>Find where a repository&apos;s instructions are lost.</source>
        <translation>Ermitteln, wo Anweisungen eines Repositorys verloren gehen.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Use the built-in sample repository; DIR and PATH are then paths in it.</source>
        <translation>Das eingebaute Beispiel-Repository verwenden; DIR und PATH sind dann Pfade darin.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>The folder; by default the current one.</source>
        <translation>Der Ordner; standardmäßig der aktuelle.</translation>
    </message>
    <message>
        <source>Give at most one folder.</source>
        <translation>Geben Sie höchstens einen Ordner an.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>Ids separated by commas, or &quot;all&quot;. The ids are: %1.</source>
        <translation>IDs, durch Kommas getrennt, oder &quot;all&quot;. Die IDs sind: %1.</translation>
    </message>
    <message>
        <source>A file that the agent then reads, or a folder in which it works.</source>
        <translation>Eine Datei, die der Agent dann liest, oder ein Ordner, in dem er arbeitet.</translation>
    </message>
    <message>
        <source>Answer for a clean clone on a new machine.</source>
        <translation>Für einen frischen Klon auf einem neuen Rechner antworten.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 erwartet einen dieser Werte: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Give --agent %n time(s), with one of: %1.</source>
        <translation>
            <numerusform>Geben Sie --agent %n-mal an, mit einem dieser Werte: %1.</numerusform>
            <numerusform>Geben Sie --agent %n-mal an, mit je einem dieser Werte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;. The ids are: %2.</source>
        <translation>Es gibt keinen Agenten „%1“. Die IDs sind: %2.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>&amp;Open Repository…</source>
        <translation>Repository ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a repository</source>
        <translation>Repository öffnen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>S&amp;top Scanning</source>
        <translation>Einlesen &amp;abbrechen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Seven agents</source>
        <translation>Sieben Agenten</translation>
    </message>
    <message>
        <source>AGENTS.md readers</source>
        <translation>AGENTS.md-Leser</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Alle Agenten</translation>
    </message>
    <message numerus="yes">
        <source>%n agent(s)</source>
        <translation>
            <numerusform>%n Agent</numerusform>
            <numerusform>%n Agenten</numerusform>
        </translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Launch in the &amp;Selected Folder</source>
        <translation>Im &amp;gewählten Ordner starten</translation>
    </message>
    <message>
        <source>in selected folder</source>
        <translation>im gewählten Ordner</translation>
    </message>
    <message>
        <source>Launch at the &amp;Root, Working in the Selection</source>
        <translation>Im &amp;Stammordner starten, in der Auswahl arbeiten</translation>
    </message>
    <message>
        <source>at the root, working here</source>
        <translation>im Stammordner, Arbeit hier</translation>
    </message>
    <message>
        <source>Count &amp;Personal Files</source>
        <translation>&amp;Persönliche Dateien einbeziehen</translation>
    </message>
    <message>
        <source>Personal files</source>
        <translation>Persönliche Dateien</translation>
    </message>
    <message>
        <source>Files outside the repository, and those that git ignores. Off shows a clean clone.</source>
        <translation>Dateien außerhalb des Repositorys und solche, die Git ignoriert. Ausgeschaltet sehen Sie einen frischen Klon.</translation>
    </message>
    <message>
        <source>Reveal Personal &amp;Text</source>
        <translation>Persönlichen &amp;Text einblenden</translation>
    </message>
    <message>
        <source>Hide personal text</source>
        <translation>Persönliches verbergen</translation>
    </message>
    <message>
        <source>&amp;Filter Folders</source>
        <translation>Ordner &amp;filtern</translation>
    </message>
    <message>
        <source>&amp;Trace a Sentence</source>
        <translation>Satz &amp;verfolgen</translation>
    </message>
    <message>
        <source>&amp;Only Folders with Instructions</source>
        <translation>Nur &amp;Ordner mit Anweisungen</translation>
    </message>
    <message>
        <source>&amp;Unfold All Folders</source>
        <translation>Alle Ordner &amp;aufklappen</translation>
    </message>
    <message>
        <source>Fol&amp;d All Folders</source>
        <translation>Alle Ordner &amp;zuklappen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>The &amp;Tree</source>
        <translation>&amp;Ordnerbaum</translation>
    </message>
    <message>
        <source>&amp;Agent</source>
        <translation>&amp;Agent</translation>
    </message>
    <message>
        <source>Nothing opened yet</source>
        <translation>Noch nichts geöffnet</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>Fa&amp;rben</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Zoom Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>It adds no text of its own.</source>
        <translation>Die Datei steuert keinen eigenen Text bei.</translation>
    </message>
    <message>
        <source>This text has too many lines to be aligned and shown in full.</source>
        <translation>Dieser Text hat zu viele Zeilen, um ihn ganz abzugleichen und anzuzeigen.</translation>
    </message>
    <message>
        <source>Delimiters</source>
        <translation>Rahmentext</translation>
    </message>
    <message>
        <source>%1 (cut)</source>
        <translation>%1 (gekürzt)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>%1 · %2 · approximate</source>
        <translation>%1 · %2 · angenähert</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>the text stays the same</source>
        <translation>der Text bleibt gleich</translation>
    </message>
    <message>
        <source>neither gets any instructions</source>
        <translation>keiner der beiden erhält Anweisungen</translation>
    </message>
    <message>
        <source>they get the same text, in another order</source>
        <translation>beide erhalten denselben Text in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>they get the same text</source>
        <translation>beide erhalten denselben Text</translation>
    </message>
    <message>
        <source>they share nothing</source>
        <translation>nichts gemeinsam</translation>
    </message>
    <message numerus="yes">
        <source>they share %n file(s)</source>
        <translation>
            <numerusform>%n gemeinsame Datei</numerusform>
            <numerusform>%n gemeinsame Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n file(s)</source>
        <translation>
            <numerusform>%1 verliert %n Datei</numerusform>
            <numerusform>%1 verliert %n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n file(s)</source>
        <translation>
            <numerusform>%1 erhält %n Datei mehr</numerusform>
            <numerusform>%1 erhält %n Dateien mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 alone reads %n</source>
        <comment>a number of files</comment>
        <translation>
            <numerusform>%n Datei liest nur %1</numerusform>
            <numerusform>%n Dateien liest nur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not start</source>
        <translation>%1 startet nicht</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between clauses</comment>
        <translation>; </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 von %2</translation>
    </message>
    <message>
        <source>through the link %1</source>
        <translation>über den Link %1</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>nie gelesen</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>existiert nicht</translation>
    </message>
    <message>
        <source>identical text</source>
        <translation>identischer Text</translation>
    </message>
    <message numerus="yes">
        <source>%Ln identical line(s)</source>
        <translation>
            <numerusform>%Ln identische Zeile</numerusform>
            <numerusform>%Ln identische Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>[personal text, hidden]</source>
        <translation>[persönlicher Text, verborgen]</translation>
    </message>
    <message numerus="yes">
        <source>the text of %n file(s) differs</source>
        <translation>
            <numerusform>der Text von %n Datei weicht ab</numerusform>
            <numerusform>der Text von %n Dateien weicht ab</numerusform>
        </translation>
    </message>
    <message>
        <source>the text of %1 differs</source>
        <translation>der Text von %1 weicht ab</translation>
    </message>
    <message>
        <source>%1 differs from %2</source>
        <translation>%1 weicht von %2 ab</translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>Für %1: %2.</translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>In %1: %2.</translation>
    </message>
    <message>
        <source>This text is sent once more here.</source>
        <translation>Dieser Text wird hier noch einmal gesendet.</translation>
    </message>
    <message numerus="yes">
        <source>sent %n time(s)</source>
        <translation>
            <numerusform>%n-mal gesendet</numerusform>
            <numerusform>%n-mal gesendet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiffPrinter</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>%1 (only %2)</source>
        <translation>%1 (nur %2)</translation>
    </message>
    <message>
        <source>Also compare what each agent writes around the files.</source>
        <translation>Auch vergleichen, was jeder Agent um die Dateien herum schreibt.</translation>
    </message>
    <message>
        <source>Show the text of personal files.</source>
        <translation>Den Text persönlicher Dateien anzeigen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a file, and an agent</comment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>Add an AGENTS.override.md</source>
        <translation>AGENTS.override.md hinzufügen</translation>
    </message>
    <message>
        <source>Add a CLAUDE.local.md</source>
        <translation>CLAUDE.local.md hinzufügen</translation>
    </message>
    <message>
        <source>Import AGENTS.md from CLAUDE.md</source>
        <translation>AGENTS.md in CLAUDE.md importieren</translation>
    </message>
    <message>
        <source>Raise Codex&apos;s Limit</source>
        <translation>Limit von Codex erhöhen</translation>
    </message>
    <message>
        <source>Opt Gemini CLI in to AGENTS.md</source>
        <translation>AGENTS.md für Gemini CLI aktivieren</translation>
    </message>
    <message>
        <source>Turn on Nested Files in VS Code</source>
        <translation>Verschachtelte Dateien in VS Code einschalten</translation>
    </message>
    <message>
        <source>Approve Claude Code&apos;s External Imports</source>
        <translation>Externe Importe von Claude Code genehmigen</translation>
    </message>
</context>
<context>
    <name>ExperimentWords</name>
    <message>
        <source>%1 is malformed. Correct it first.</source>
        <translation>%1 ist fehlerhaft. Korrigieren Sie zuerst diese Datei.</translation>
    </message>
    <message>
        <source>There is no AGENTS.md in this folder or above it.</source>
        <translation>Keine AGENTS.md hier oder darüber.</translation>
    </message>
    <message>
        <source>The limit is already %1.</source>
        <translation>Das Limit beträgt bereits %1.</translation>
    </message>
    <message>
        <source>%1 already lists AGENTS.md.</source>
        <translation>%1 nennt AGENTS.md bereits.</translation>
    </message>
    <message>
        <source>%1 already turns them on.</source>
        <translation>%1 schaltet sie bereits ein.</translation>
    </message>
    <message>
        <source>No import needs approval here.</source>
        <translation>Hier ist nichts zu genehmigen.</translation>
    </message>
    <message>
        <source>External imports are already approved.</source>
        <translation>Externe Importe sind bereits genehmigt.</translation>
    </message>
    <message>
        <source>%1 and %2 are already one file.</source>
        <translation>%1 und %2 sind bereits dieselbe Datei.</translation>
    </message>
    <message>
        <source>%1 already imports %2.</source>
        <translation>%1 importiert %2 bereits.</translation>
    </message>
</context>
<context>
    <name>ExtraWords</name>
    <message>
        <source>no skills</source>
        <translation>keine Skills</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s)</source>
        <translation>
            <numerusform>%n Skill</numerusform>
            <numerusform>%n Skills</numerusform>
        </translation>
    </message>
    <message>
        <source>no hooks</source>
        <translation>keine Hooks</translation>
    </message>
    <message numerus="yes">
        <source>%n hook file(s)</source>
        <translation>
            <numerusform>%n Hook-Datei</numerusform>
            <numerusform>%n Hook-Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>no MCP servers</source>
        <translation>keine MCP-Server</translation>
    </message>
    <message numerus="yes">
        <source>%n MCP server(s)</source>
        <translation>
            <numerusform>%n MCP-Server</numerusform>
            <numerusform>%n MCP-Server</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>Hooks</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP-Server</translation>
    </message>
    <message>
        <source>%1 does not support skills, hooks or MCP.</source>
        <translation>%1 unterstützt weder Skills noch Hooks oder MCP.</translation>
    </message>
    <message>
        <source>What %1 picks up here: %2.</source>
        <translation>Was %1 hier übernimmt: %2.</translation>
    </message>
    <message>
        <source>Gone for %1: %2.</source>
        <translation>Entfällt für %1: %2.</translation>
    </message>
    <message>
        <source>New for %1: %2.</source>
        <translation>Neu für %1: %2.</translation>
    </message>
    <message>
        <source>Only for %1: %2.</source>
        <translation>Nur für %1: %2.</translation>
    </message>
</context>
<context>
    <name>FindingDelegate</name>
    <message>
        <source>accepted</source>
        <translation>akzeptiert</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message>
        <source>%1: %2</source>
        <comment>a file, and a sentence about it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It also affects %1.</source>
        <translation>Betrifft auch %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Headings lost: %1.</source>
        <translation>Verlorene Überschriften: %1.</translation>
    </message>
    <message>
        <source>The cut begins under “%1”.</source>
        <translation>Die Kürzung beginnt unter „%1“.</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>This finding has no mechanical fix.</source>
        <translation>Dieser Befund lässt sich nicht automatisch beheben.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>This is not valid JSON.</source>
        <translation>Dies ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Comments are not allowed in this JSON file.</source>
        <translation>Kommentare sind in dieser JSON-Datei nicht erlaubt.</translation>
    </message>
    <message>
        <source>A trailing comma is not allowed in this JSON file.</source>
        <translation>Ein abschließendes Komma ist in dieser JSON-Datei nicht erlaubt.</translation>
    </message>
    <message>
        <source>A byte order mark is not allowed in this JSON file.</source>
        <translation>Eine Byte-Order-Mark ist in dieser JSON-Datei nicht erlaubt.</translation>
    </message>
    <message>
        <source>This is not valid TOML.</source>
        <translation>Dies ist kein gültiges TOML.</translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation>Dies ist kein gültiges YAML.</translation>
    </message>
    <message>
        <source>A key is repeated.</source>
        <translation>Ein Schlüssel kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>The text is too large for Precedent to read as settings.</source>
        <translation>Der Text ist zu groß, als dass Precedent ihn als Einstellungen lesen könnte.</translation>
    </message>
    <message>
        <source>The values are nested too deeply for Precedent to read.</source>
        <translation>Die Werte sind für Precedent zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>There are too many values for Precedent to read.</source>
        <translation>Es sind zu viele Werte für Precedent.</translation>
    </message>
</context>
<context>
    <name>GaugeText</name>
    <message numerus="yes">
        <source>%L1 byte(s)</source>
        <translation>
            <numerusform>%L1 Byte</numerusform>
            <numerusform>%L1 Bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 character(s)</source>
        <translation>
            <numerusform>%L1 Zeichen</numerusform>
            <numerusform>%L1 Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>about %L1 token(s)</source>
        <translation>
            <numerusform>ca. %L1 Token</numerusform>
            <numerusform>ca. %L1 Tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 past the limit</source>
        <translation>%1 über dem Limit</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>limit for each file: %1</source>
        <translation>Limit je Datei: %1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>%1: %2 sent.</source>
        <translation>%1: %2 gesendet.</translation>
    </message>
    <message>
        <source>%1: %2 sent, %3 past the limit.</source>
        <translation>%1: %2 gesendet, %3 über dem Limit.</translation>
    </message>
    <message>
        <source>%1 past another limit</source>
        <translation>%1 über einem anderen Limit</translation>
    </message>
    <message>
        <source>%1 exempt from the limit</source>
        <translation>%1 nicht angerechnet</translation>
    </message>
    <message>
        <source>The prompt takes %L1 of %2.</source>
        <translation>Der Prompt belegt %L1 von %2.</translation>
    </message>
    <message>
        <source>The prompt takes %1.</source>
        <translation>Der Prompt belegt %1.</translation>
    </message>
    <message>
        <source>A limit cuts off %1.</source>
        <translation>Ein Limit schneidet %1 ab.</translation>
    </message>
    <message>
        <source>Each file is limited to %1.</source>
        <translation>Jede Datei ist auf %1 begrenzt.</translation>
    </message>
    <message>
        <source>There is no limit.</source>
        <translation>Es gibt kein Limit.</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Precedent</source>
        <translation>Ü&amp;ber Precedent</translation>
    </message>
</context>
<context>
    <name>HtmlReport</name>
    <message>
        <source>Accepted: %1</source>
        <translation>Akzeptiert: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>A number counts the folders where that happens. A second mark means that the file is lost in other folders.</source>
        <translation>Eine Zahl gibt an, in wie vielen Ordnern das geschieht. Ein zweites Zeichen bedeutet, dass die Datei in anderen Ordnern verloren geht.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Audit of agent instructions</source>
        <translation>Audit der Agenten-Anweisungen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Accepted by the team</source>
        <translation>Vom Team akzeptiert</translation>
    </message>
    <message>
        <source>Made by Precedent %1 for a clean clone, without personal files.</source>
        <translation>Erstellt mit Precedent %1 für einen frischen Klon, ohne persönliche Dateien.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Commands, which need no display (each has --help):</source>
        <translation>Befehle, die keine grafische Anzeige brauchen (jeder mit --help):</translation>
    </message>
    <message>
        <source>There is no %1 in %2.</source>
        <translation>%1 gibt es in %2 nicht.</translation>
    </message>
    <message>
        <source>Shows which instructions each coding agent gets in each folder of a repository.</source>
        <translation>Zeigt, welche Anweisungen jeder Coding-Agent in jedem Ordner eines Repositorys erhält.</translation>
    </message>
    <message>
        <source>The repository; by default the last one, or else the sample.</source>
        <translation>Das Repository; standardmäßig das letzte, sonst das Beispiel.</translation>
    </message>
    <message>
        <source>Open the built-in sample repository.</source>
        <translation>Das eingebaute Beispiel-Repository öffnen.</translation>
    </message>
    <message>
        <source>Select this folder or file of the repository.</source>
        <translation>Diesen Ordner oder diese Datei des Repositorys auswählen.</translation>
    </message>
    <message>
        <source>Open Compare, against this agent.</source>
        <translation>Den Vergleich mit diesem Agenten öffnen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Give one folder, or a command first. See precedent --help.</source>
        <translation>Geben Sie einen Ordner oder zuerst einen Befehl an. Siehe precedent --help.</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see precedent --help.</source>
        <translation>Für das Fenster fehlt eine grafische Anzeige. Die Befehle brauchen keine: siehe precedent --help.</translation>
    </message>
    <message>
        <source>There is no tour %1. These are the tours:</source>
        <translation>Es gibt keine Tour %1. Diese Touren gibt es:</translation>
    </message>
    <message>
        <source>Start this tour of the sample.</source>
        <translation>Diese Tour durch das Beispiel starten.</translation>
    </message>
    <message>
        <source>Start in large type, on the whole screen.</source>
        <translation>Im Vollbild mit großer Schrift starten.</translation>
    </message>
</context>
<context>
    <name>PatchWriter</name>
    <message>
        <source>%1 cannot be read whole, so no patch can be made for it.</source>
        <translation>%1 ist nicht vollständig lesbar, daher lässt sich dafür kein Patch erstellen.</translation>
    </message>
    <message>
        <source>The changes to %1 cannot be worked out.</source>
        <translation>Die Änderungen an %1 lassen sich nicht ermitteln.</translation>
    </message>
</context>
<context>
    <name>PhraseText</name>
    <message numerus="yes">
        <source>In %Ln file(s):</source>
        <translation>
            <numerusform>In %Ln Datei:</numerusform>
            <numerusform>In %Ln Dateien:</numerusform>
        </translation>
    </message>
    <message>
        <source>No instruction file holds this phrase.</source>
        <translation>Keine Anweisungsdatei enthält diesen Wortlaut.</translation>
    </message>
    <message>
        <source>The scan was stopped before it found this phrase.</source>
        <translation>Das Einlesen wurde abgebrochen, bevor dieser Wortlaut gefunden wurde.</translation>
    </message>
    <message>
        <source>Hidden personal text is not searched.</source>
        <translation>Verborgener persönlicher Text wird nicht durchsucht.</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>{agent} reads only the files that it is told to.</source>
        <translation>{agent} liest nur Dateien, die ausdrücklich genannt werden.</translation>
    </message>
    <message>
        <source>Add it to read in .aider.conf.yml.</source>
        <translation>Tragen Sie die Datei in .aider.conf.yml unter read ein.</translation>
    </message>
    <message>
        <source>named, but missing</source>
        <translation>genannt, fehlt aber</translation>
    </message>
    <message>
        <source>{agent} is told to read it, but there is no such file.</source>
        <translation>{agent} soll die Datei lesen, aber sie existiert nicht.</translation>
    </message>
    <message>
        <source>Correct the path.</source>
        <translation>Korrigieren Sie den Pfad.</translation>
    </message>
    <message>
        <source>taken literally</source>
        <translation>wörtlich genommen</translation>
    </message>
    <message>
        <source>{agent} takes this for one file&apos;s name: it expands no globs or variables and splits at no comma.</source>
        <translation>{agent} hält dies für einen einzigen Dateinamen: Globs und Variablen werden nicht aufgelöst, Kommas trennen nicht.</translation>
    </message>
    <message>
        <source>List each file or name their folder, or use /read-only in a load file.</source>
        <translation>Nennen Sie jede Datei oder ihren Ordner, oder verwenden Sie /read-only in einer load-Datei.</translation>
    </message>
    <message>
        <source>looked up from the launch folder</source>
        <translation>vom Startordner aus gesucht</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but {agent} looks that path up from its launch folder.</source>
        <translation>Zeile {line} von {cause} nennt die Datei, aber {agent} sucht diesen Pfad vom Startordner aus.</translation>
    </message>
    <message>
        <source>Launch {agent} in the folder of {cause}, or use an absolute path.</source>
        <translation>Starten Sie {agent} im Ordner von {cause}, oder verwenden Sie einen absoluten Pfad.</translation>
    </message>
    <message>
        <source>behind the link {cause}</source>
        <translation>hinter dem Link {cause}</translation>
    </message>
    <message>
        <source>When it reads a folder, {agent} does not enter a link such as {cause}.</source>
        <translation>Beim Lesen eines Ordners folgt {agent} keinem Link wie {cause}.</translation>
    </message>
    <message>
        <source>Add {cause} itself to read.</source>
        <translation>Tragen Sie {cause} selbst unter read ein.</translation>
    </message>
    <message>
        <source>not sent as text</source>
        <translation>nicht als Text gesendet</translation>
    </message>
    <message>
        <source>{agent} attaches an image or a PDF separately, if the model takes such input.</source>
        <translation>{agent} hängt Bilder und PDFs gesondert an, sofern das Modell sie annimmt.</translation>
    </message>
    <message>
        <source>Convert it to text to reach every model.</source>
        <translation>Wandeln Sie die Datei in Text um, damit sie jedes Modell erreicht.</translation>
    </message>
    <message>
        <source>sent, keys included</source>
        <translation>samt Schlüsseln gesendet</translation>
    </message>
    <message>
        <source>{agent} sends this file with any keys in it. Precedent leaves its text out.</source>
        <translation>{agent} sendet diese Datei mit allen Schlüsseln darin. Precedent lässt ihren Text aus.</translation>
    </message>
    <message>
        <source>The order of the files changes from one launch to the next.</source>
        <translation>Die Reihenfolge der Dateien ändert sich von Start zu Start.</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>{cause} is not a file that can be read.</source>
        <translation>{cause} ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>Replace it with a file, or delete it.</source>
        <translation>Ersetzen Sie den Eintrag durch eine Datei, oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>holds no settings</source>
        <translation>enthält keine Einstellungen</translation>
    </message>
    <message>
        <source>{cause} is empty, holds only comments or is not a YAML mapping, and {agent} stops at that.</source>
        <translation>{cause} ist leer, enthält nur Kommentare oder ist kein YAML-Mapping; {agent} bricht deshalb ab.</translation>
    </message>
    <message>
        <source>Put a setting in {cause}, or delete it.</source>
        <translation>Tragen Sie eine Einstellung in {cause} ein, oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>unbekannter Schlüssel</translation>
    </message>
    <message>
        <source>Line {line} of {cause} has a key that {agent} does not know.</source>
        <translation>Zeile {line} von {cause} enthält einen Schlüssel, den {agent} nicht kennt.</translation>
    </message>
    <message>
        <source>Correct or remove line {line} of {cause}.</source>
        <translation>Korrigieren oder entfernen Sie Zeile {line} von {cause}.</translation>
    </message>
    <message>
        <source>{cause} replaces the setting</source>
        <translation>{cause} ersetzt die Einstellung</translation>
    </message>
    <message>
        <source>{agent} takes the whole of {detail} from {cause}, and merges nothing in.</source>
        <translation>{agent} übernimmt {detail} vollständig aus {cause} und führt nichts zusammen.</translation>
    </message>
    <message>
        <source>Repeat what is needed in {cause}.</source>
        <translation>Wiederholen Sie das Nötige in {cause}.</translation>
    </message>
    <message>
        <source>a variable replaces the setting</source>
        <translation>eine Variable ersetzt die Einstellung</translation>
    </message>
    <message>
        <source>{agent} takes the whole of {detail} from its environment variable, and merges nothing in.</source>
        <translation>{agent} übernimmt {detail} vollständig aus der Umgebungsvariablen und führt nichts zusammen.</translation>
    </message>
    <message>
        <source>Repeat what is needed in the variable, or unset it.</source>
        <translation>Wiederholen Sie das Nötige in der Variablen, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>{cause} is not read</source>
        <translation>{cause} wird nicht gelesen</translation>
    </message>
    <message>
        <source>{agent} does not read {cause}. It looks only for .aider.conf.yml, in the launch folder, the git root and the home folder.</source>
        <translation>{agent} liest {cause} nicht. Gesucht wird nur .aider.conf.yml, und zwar im Startordner, im Git-Stammordner und im Home-Ordner.</translation>
    </message>
    <message>
        <source>Move the setting to .aider.conf.yml at the git root.</source>
        <translation>Verschieben Sie die Einstellung in die .aider.conf.yml im Git-Stammordner.</translation>
    </message>
    <message>
        <source>{agent} takes the brackets in the path of {cause} for a pattern, and so does not find that file.</source>
        <translation>{agent} hält die Klammern im Pfad von {cause} für ein Muster und findet die Datei deshalb nicht.</translation>
    </message>
    <message>
        <source>Rename the folder, or set AIDER_READ.</source>
        <translation>Benennen Sie den Ordner um, oder setzen Sie AIDER_READ.</translation>
    </message>
    <message>
        <source>set too late</source>
        <translation>zu spät gesetzt</translation>
    </message>
    <message>
        <source>{agent} settles env-file before it reads {cause}.</source>
        <translation>{agent} legt env-file fest, bevor {cause} gelesen wird.</translation>
    </message>
    <message>
        <source>Set env-file in .aider.conf.yml.</source>
        <translation>Setzen Sie env-file in .aider.conf.yml.</translation>
    </message>
    <message>
        <source>not valid {detail}</source>
        <translation>kein gültiges {detail}</translation>
    </message>
    <message>
        <source>It is not valid {detail}, so {agent} leaves it out.</source>
        <translation>Die Datei ist kein gültiges {detail}, daher lässt {agent} sie aus.</translation>
    </message>
    <message>
        <source>Save it as {detail}, or change encoding in .aider.conf.yml.</source>
        <translation>Speichern Sie sie als {detail}, oder ändern Sie encoding in .aider.conf.yml.</translation>
    </message>
    <message>
        <source>unknown encoding</source>
        <translation>unbekannte Kodierung</translation>
    </message>
    <message>
        <source>Precedent cannot decode {detail}, so the file is left out here. {agent} may still send it.</source>
        <translation>Precedent kann {detail} nicht dekodieren, daher fehlt die Datei hier. {agent} sendet sie womöglich trotzdem.</translation>
    </message>
    <message>
        <source>Check the spelling of encoding, or use utf-8.</source>
        <translation>Prüfen Sie den Wert von encoding auf Tippfehler, oder verwenden Sie utf-8.</translation>
    </message>
    <message>
        <source>too much to show</source>
        <translation>zu viel für die Anzeige</translation>
    </message>
    <message>
        <source>Here the list passes Precedent&apos;s limit of 10,000 files, 64 MiB, 64 patterns or 50,000 folders for a pattern. {agent} may still send the rest.</source>
        <translation>Hier überschreitet die Liste Precedents Limit von 10.000 Dateien, 64 MiB, 64 Mustern oder 50.000 Ordnern je Muster. {agent} sendet den Rest womöglich trotzdem.</translation>
    </message>
    <message>
        <source>Name fewer files.</source>
        <translation>Nennen Sie weniger Dateien.</translation>
    </message>
    <message>
        <source>over the budget, so only offered</source>
        <translation>über dem Budget, nur angeboten</translation>
    </message>
    <message>
        <source>The always-on files exceed 20,000 tokens (about {detail} bytes), so {agent} replaces the largest with their paths.</source>
        <translation>Die stets aktiven Dateien übersteigen 20.000 Tokens (etwa {detail} Bytes), daher ersetzt {agent} die größten durch ihre Pfade.</translation>
    </message>
    <message>
        <source>Shorten it, or give some rules the trigger model_decision.</source>
        <translation>Kürzen Sie die Datei, oder geben Sie einigen Regeln den Auslöser model_decision.</translation>
    </message>
    <message>
        <source>cut at {detail} bytes</source>
        <translation>bei {detail} Bytes gekürzt</translation>
    </message>
    <message>
        <source>{agent} keeps the whole lines within the first {detail} bytes of a file, its includes counted.</source>
        <translation>{agent} behält die ganzen Zeilen in den ersten {detail} Bytes einer Datei, Eingebundenes mitgezählt.</translation>
    </message>
    <message>
        <source>Split it into several rules.</source>
        <translation>Teilen Sie die Datei in mehrere Regeln auf.</translation>
    </message>
    <message>
        <source>The order is not documented. The user&apos;s files are shown first, then the folders from the root down.</source>
        <translation>Die Reihenfolge ist nicht dokumentiert. Zuerst stehen die Dateien des Benutzers, dann die Ordner vom Stammordner abwärts.</translation>
    </message>
    <message>
        <source>in a subfolder</source>
        <translation>in einem Unterordner</translation>
    </message>
    <message>
        <source>{agent} reads only the rules that lie directly in {cause}.</source>
        <translation>{agent} liest nur Regeln, die direkt in {cause} liegen.</translation>
    </message>
    <message>
        <source>Move it up, or list it in rules.json.</source>
        <translation>Verschieben Sie die Regel nach oben, oder nennen Sie sie in rules.json.</translation>
    </message>
    <message>
        <source>does not end in .md</source>
        <translation>endet nicht auf .md</translation>
    </message>
    <message>
        <source>{agent} reads only rules whose names end in .md.</source>
        <translation>{agent} liest nur Regeln, deren Name auf .md endet.</translation>
    </message>
    <message>
        <source>{cause} leaves it out</source>
        <translation>{cause} lässt sie aus</translation>
    </message>
    <message>
        <source>The list on line {line} of {cause} leaves it out.</source>
        <translation>Die Liste in Zeile {line} von {cause} lässt die Datei aus.</translation>
    </message>
    <message>
        <source>Edit that list, if you want the rule.</source>
        <translation>Ändern Sie diese Liste, wenn Sie die Regel möchten.</translation>
    </message>
    <message>
        <source>listed, but missing</source>
        <translation>aufgeführt, fehlt aber</translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it, but there is no such file or folder.</source>
        <translation>Zeile {line} von {cause} nennt diesen Pfad, aber dort liegt weder eine Datei noch ein Ordner.</translation>
    </message>
    <message>
        <source>Correct the path. It starts at the folder that holds .agents, and ~ is not expanded.</source>
        <translation>Korrigieren Sie den Pfad. Er beginnt in dem Ordner, der .agents enthält; ~ wird nicht aufgelöst.</translation>
    </message>
    <message>
        <source>no valid plugin.json</source>
        <translation>keine gültige plugin.json</translation>
    </message>
    <message>
        <source>{cause} has no valid plugin.json, so {agent} does not take it for a plugin.</source>
        <translation>{cause} hat keine gültige plugin.json und gilt für {agent} daher nicht als Plugin.</translation>
    </message>
    <message>
        <source>Add a plugin.json, saved without a byte order mark.</source>
        <translation>Legen Sie eine plugin.json ohne Byte-Order-Mark an.</translation>
    </message>
    <message>
        <source>plugin disabled</source>
        <translation>Plugin deaktiviert</translation>
    </message>
    <message>
        <source>{cause} disables its plugin.</source>
        <translation>{cause} deaktiviert das zugehörige Plugin.</translation>
    </message>
    <message>
        <source>Enable the plugin, if you want its rules.</source>
        <translation>Aktivieren Sie das Plugin, wenn Sie seine Regeln möchten.</translation>
    </message>
    <message>
        <source>named, not included</source>
        <translation>genannt, nicht eingebunden</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it with a plain @, for which {agent} sends the path but not the text.</source>
        <translation>Zeile {line} von {cause} nennt die Datei mit bloßem @; dafür sendet {agent} den Pfad, aber nicht den Text.</translation>
    </message>
    <message>
        <source>To include its text, write @[label](path).</source>
        <translation>Um den Text einzubinden, schreiben Sie @[Name](Pfad).</translation>
    </message>
    <message>
        <source>no trigger</source>
        <translation>kein Auslöser</translation>
    </message>
    <message>
        <source>{agent} drops a rule that has no frontmatter with a trigger.</source>
        <translation>{agent} verwirft eine Regel, die kein Frontmatter mit trigger hat.</translation>
    </message>
    <message>
        <source>Start it with the line trigger: always_on between two --- lines.</source>
        <translation>Beginnen Sie die Datei mit der Zeile trigger: always_on zwischen zwei Zeilen aus ---.</translation>
    </message>
    <message>
        <source>unknown trigger</source>
        <translation>unbekannter Auslöser</translation>
    </message>
    <message>
        <source>{agent} does not know the trigger {detail}, and drops the rule.</source>
        <translation>{agent} kennt den Auslöser {detail} nicht und verwirft die Regel.</translation>
    </message>
    <message>
        <source>Use always_on, model_decision, glob or manual, spelled exactly so.</source>
        <translation>Verwenden Sie always_on, model_decision, glob oder manual, in genau dieser Schreibweise.</translation>
    </message>
    <message>
        <source>no {detail}</source>
        <translation>{detail} fehlt</translation>
    </message>
    <message>
        <source>Its trigger requires the key {detail}, which is missing or empty.</source>
        <translation>Der Auslöser verlangt den Schlüssel {detail}, der fehlt oder leer ist.</translation>
    </message>
    <message>
        <source>Add {detail} to the frontmatter.</source>
        <translation>Ergänzen Sie {detail} im Frontmatter.</translation>
    </message>
    <message>
        <source>frontmatter is not YAML</source>
        <translation>Frontmatter ist kein YAML</translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML at line {line}, so {agent} probably finds no trigger.</source>
        <translation>Das Frontmatter ist in Zeile {line} kein gültiges YAML, daher findet {agent} vermutlich keinen Auslöser.</translation>
    </message>
    <message>
        <source>Put quotes around a value that begins with * or holds a colon.</source>
        <translation>Setzen Sie Werte, die mit * beginnen oder einen Doppelpunkt enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>manual rule</source>
        <translation>manuelle Regel</translation>
    </message>
    <message>
        <source>A manual rule needs a mention, and {agent} has no way to mention a rule.</source>
        <translation>Eine manuelle Regel muss erwähnt werden, und in {agent} lassen sich Regeln nicht erwähnen.</translation>
    </message>
    <message>
        <source>To use it outside the editor, make its trigger model_decision.</source>
        <translation>Um sie außerhalb des Editors zu nutzen, setzen Sie trigger auf model_decision.</translation>
    </message>
    <message>
        <source>may load for {detail}</source>
        <translation>lädt eventuell bei {detail}</translation>
    </message>
    <message>
        <source>It is documented to load when {agent} touches a file that matches {detail}, but users report that it never does.</source>
        <translation>Laut Dokumentation wird die Regel geladen, wenn {agent} auf eine zu {detail} passende Datei zugreift; Benutzern zufolge geschieht das nie.</translation>
    </message>
    <message>
        <source>Use always_on, or model_decision with the patterns in its description.</source>
        <translation>Verwenden Sie always_on, oder model_decision mit den Mustern in der Beschreibung.</translation>
    </message>
    <message>
        <source>{cause} switches it off</source>
        <translation>{cause} schaltet sie ab</translation>
    </message>
    <message>
        <source>{agent} reads AGENTS.md only where it finds no file of its own, and it finds {cause}.</source>
        <translation>{agent} liest AGENTS.md nur, wo keine eigene Datei zu finden ist, und findet hier {cause}.</translation>
    </message>
    <message>
        <source>claudeMdExcludes matches it</source>
        <translation>claudeMdExcludes schließt sie aus</translation>
    </message>
    <message>
        <source>The pattern {detail} of claudeMdExcludes in {cause} matches it.</source>
        <translation>Das Muster {detail} von claudeMdExcludes in {cause} passt auf die Datei.</translation>
    </message>
    <message>
        <source>Narrow the pattern in {cause}.</source>
        <translation>Fassen Sie das Muster in {cause} enger.</translation>
    </message>
    <message>
        <source>{detail} is denied</source>
        <translation>{detail} ist gesperrt</translation>
    </message>
    <message>
        <source>The rule {detail} of permissions.deny in {cause} matches it.</source>
        <translation>Die Regel {detail} von permissions.deny in {cause} passt auf die Datei.</translation>
    </message>
    <message>
        <source>Narrow the rule in {cause}.</source>
        <translation>Fassen Sie die Regel in {cause} enger.</translation>
    </message>
    <message>
        <source>The rule {detail} of permissions.deny in {cause} keeps {agent} from reading the file that would bring it in.</source>
        <translation>Die Regel {detail} von permissions.deny in {cause} hindert {agent} am Lesen der Datei, mit der diese geladen würde.</translation>
    </message>
    <message>
        <source>in the main checkout</source>
        <translation>im Haupt-Checkout</translation>
    </message>
    <message>
        <source>Launched in the worktree {cause}, {agent} passes over the checkout around it.</source>
        <translation>Beim Start im Worktree {cause} übergeht {agent} den umgebenden Checkout.</translation>
    </message>
    <message>
        <source>Put the file in the worktree.</source>
        <translation>Legen Sie die Datei in den Worktree.</translation>
    </message>
    <message>
        <source>at the top of a worktree</source>
        <translation>zuoberst in einem Worktree</translation>
    </message>
    <message>
        <source>When it reads a file under .claude/worktrees, {agent} passes over the top of that worktree.</source>
        <translation>Beim Lesen einer Datei unter .claude/worktrees übergeht {agent} die oberste Ebene dieses Worktrees.</translation>
    </message>
    <message>
        <source>Launch it in the worktree.</source>
        <translation>Starten Sie den Agenten im Worktree.</translation>
    </message>
    <message>
        <source>outside the launch folder</source>
        <translation>außerhalb des Startordners</translation>
    </message>
    <message>
        <source>{agent} attaches nothing when it reads a file outside the folder in which it is launched.</source>
        <translation>Beim Lesen einer Datei außerhalb des Startordners hängt {agent} nichts an.</translation>
    </message>
    <message>
        <source>Launch it higher up.</source>
        <translation>Starten Sie den Agenten weiter oben.</translation>
    </message>
    <message>
        <source>the file being read</source>
        <translation>die gerade gelesene Datei</translation>
    </message>
    <message>
        <source>{agent} is reading this very file, so it does not attach it as well.</source>
        <translation>{agent} liest gerade diese Datei und hängt sie daher nicht zusätzlich an.</translation>
    </message>
    <message>
        <source>over 4 MiB</source>
        <translation>über 4 MiB</translation>
    </message>
    <message>
        <source>{agent} silently leaves out a file of more than 4 MiB.</source>
        <translation>{agent} lässt Dateien über 4 MiB stillschweigend aus.</translation>
    </message>
    <message>
        <source>Split the file.</source>
        <translation>Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>NUL in an import</source>
        <translation>NUL in einem Import</translation>
    </message>
    <message>
        <source>The import on line {line} holds a NUL byte, so {agent} leaves out the whole file.</source>
        <translation>Der Import in Zeile {line} enthält ein NUL-Byte, daher lässt {agent} die ganze Datei aus.</translation>
    </message>
    <message>
        <source>Remove the NUL byte.</source>
        <translation>Entfernen Sie das NUL-Byte.</translation>
    </message>
    <message>
        <source>cut at 150,000 characters</source>
        <translation>bei 150.000 Zeichen gekürzt</translation>
    </message>
    <message>
        <source>{agent} attaches only the first 150,000 characters of a file that it loads on a read.</source>
        <translation>Von einer beim Lesen nachgeladenen Datei hängt {agent} nur die ersten 150.000 Zeichen an.</translation>
    </message>
    <message>
        <source>Shorten the file, or split it.</source>
        <translation>Kürzen Sie die Datei, oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>over 100,000 characters</source>
        <translation>über 100.000 Zeichen</translation>
    </message>
    <message>
        <source>{agent} attaches only a short preview of a nested AGENTS.md, or of its import, that is over 100,000 characters.</source>
        <translation>Hat eine verschachtelte AGENTS.md oder ihr Import über 100.000 Zeichen, hängt {agent} nur eine kurze Vorschau an.</translation>
    </message>
    <message>
        <source>past the limit for memory</source>
        <translation>über dem Memory-Limit</translation>
    </message>
    <message>
        <source>{agent} sends at most 200 lines and 25,000 characters of MEMORY.md.</source>
        <translation>{agent} sendet höchstens 200 Zeilen und 25.000 Zeichen von MEMORY.md.</translation>
    </message>
    <message>
        <source>Keep the index short, and move detail into other files.</source>
        <translation>Halten Sie den Index kurz, und lagern Sie Einzelheiten in andere Dateien aus.</translation>
    </message>
    <message>
        <source>import needs approval</source>
        <translation>Import nicht genehmigt</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the launch folder, and external imports are not approved for this project.</source>
        <translation>Zeile {line} von {cause} importiert die Datei von außerhalb des Startordners, und externe Importe sind für dieses Projekt nicht genehmigt.</translation>
    </message>
    <message>
        <source>Approve external imports when {agent} asks, launch it higher up, or link to the file instead of importing it.</source>
        <translation>Genehmigen Sie externe Importe, wenn {agent} fragt, starten Sie weiter oben, oder ersetzen Sie den Import durch einen Link.</translation>
    </message>
    <message>
        <source>imported from outside</source>
        <translation>von außerhalb importiert</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the launch folder. On a read, {agent} follows no such import, even with approval.</source>
        <translation>Zeile {line} von {cause} importiert die Datei von außerhalb des Startordners. Beim Nachladen folgt {agent} solchen Importen nicht, auch nicht mit Genehmigung.</translation>
    </message>
    <message>
        <source>Launch it higher up, or copy the file.</source>
        <translation>Starten Sie weiter oben, oder kopieren Sie die Datei.</translation>
    </message>
    <message>
        <source>type is not imported</source>
        <translation>Typ wird nicht importiert</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} does not import files with this extension.</source>
        <translation>Zeile {line} von {cause} importiert die Datei, aber {agent} importiert keine Dateien mit dieser Endung.</translation>
    </message>
    <message>
        <source>Rename it to end in .md, or import a link to it that does.</source>
        <translation>Geben Sie ihr die Endung .md, oder importieren Sie einen Link mit dieser Endung.</translation>
    </message>
    <message>
        <source>punctuation touches the import</source>
        <translation>Satzzeichen am Import</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but a bracket, a quote or punctuation touches the import, so {agent} misses it.</source>
        <translation>Zeile {line} von {cause} nennt die Datei, aber eine Klammer, ein Anführungs- oder Satzzeichen grenzt an den Import, sodass {agent} ihn übersieht.</translation>
    </message>
    <message>
        <source>Put white space on both sides of the import.</source>
        <translation>Setzen Sie Leerraum vor und hinter den Import.</translation>
    </message>
    <message>
        <source>linked from outside</source>
        <translation>nach außen verlinkt</translation>
    </message>
    <message>
        <source>The rule {detail} leads here, outside the launch folder, and external imports are not approved for this project.</source>
        <translation>Die Regel {detail} führt hierher, aus dem Startordner hinaus, und externe Importe sind für dieses Projekt nicht genehmigt.</translation>
    </message>
    <message>
        <source>Approve external imports when {agent} asks, launch it higher up, or copy the rule.</source>
        <translation>Genehmigen Sie externe Importe, wenn {agent} fragt, starten Sie weiter oben, oder kopieren Sie die Regel.</translation>
    </message>
    <message>
        <source>It lies outside the launch folder and is reached through a link or an import. {agent} never loads such a rule on a read.</source>
        <translation>Die Regel liegt außerhalb des Startordners und wird über einen Link oder Import erreicht. Solche Regeln lädt {agent} beim Lesen nie nach.</translation>
    </message>
    <message>
        <source>Copy it into the rules folder.</source>
        <translation>Kopieren Sie sie in den Regelordner.</translation>
    </message>
    <message>
        <source>{agent} takes a rule only if its name, and that of the file it links to, has an extension that it reads.</source>
        <translation>{agent} übernimmt eine Regel nur, wenn ihr Name und der ihres Linkziels eine unterstützte Endung haben.</translation>
    </message>
    <message>
        <source>Rename it to end in .md, in lower case.</source>
        <translation>Geben Sie ihr die Endung .md, kleingeschrieben.</translation>
    </message>
    <message>
        <source>{agent} reads paths as lines of a .gitignore, and read so, {detail} matches no file.</source>
        <translation>{agent} liest paths wie Zeilen einer .gitignore, und so gelesen passt {detail} auf keine Datei.</translation>
    </message>
    <message>
        <source>Write each pattern from the project&apos;s folder, without ./, ../ or extglobs.</source>
        <translation>Schreiben Sie jedes Muster vom Projektordner aus, ohne ./, ../ oder Extglobs.</translation>
    </message>
    <message>
        <source>always sent: broken YAML</source>
        <translation>immer gesendet: YAML defekt</translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML, so {agent} ignores paths and always sends it.</source>
        <translation>Das Frontmatter ist kein gültiges YAML, daher ignoriert {agent} paths und sendet die Regel immer.</translation>
    </message>
    <message>
        <source>Put each pattern in quotes, as an item of a list.</source>
        <translation>Schreiben Sie jedes Muster als Listeneintrag in Anführungszeichen.</translation>
    </message>
    <message>
        <source>always sent: {detail} is ignored</source>
        <translation>immer gesendet: {detail} ignoriert</translation>
    </message>
    <message>
        <source>{agent} ignores the key {detail}, and so always sends this rule.</source>
        <translation>{agent} ignoriert den Schlüssel {detail} und sendet diese Regel daher immer.</translation>
    </message>
    <message>
        <source>Rename the key to paths.</source>
        <translation>Benennen Sie den Schlüssel in paths um.</translation>
    </message>
    <message>
        <source>imports not followed</source>
        <translation>Importe nicht verfolgt</translation>
    </message>
    <message>
        <source>It has more Markdown markup than Precedent parses, so its imports and comments are not worked out here.</source>
        <translation>Die Datei enthält mehr Markdown-Auszeichnung, als Precedent auswertet; ihre Importe und Kommentare werden hier daher nicht ermittelt.</translation>
    </message>
    <message>
        <source>Shorten the file.</source>
        <translation>Kürzen Sie die Datei.</translation>
    </message>
    <message>
        <source>unknown value</source>
        <translation>unbekannter Wert</translation>
    </message>
    <message>
        <source>{agent} does not know this value, and uses its default.</source>
        <translation>{agent} kennt diesen Wert nicht und verwendet den Standard.</translation>
    </message>
    <message>
        <source>Choose the value in /config.</source>
        <translation>Wählen Sie den Wert in /config.</translation>
    </message>
    <message>
        <source>matches nothing</source>
        <translation>passt auf nichts</translation>
    </message>
    <message>
        <source>{agent} matches this pattern against absolute paths, so it excludes nothing.</source>
        <translation>{agent} vergleicht dieses Muster mit absoluten Pfaden, daher schließt es nichts aus.</translation>
    </message>
    <message>
        <source>Begin it with **/.</source>
        <translation>Beginnen Sie es mit **/.</translation>
    </message>
    <message>
        <source>not an absolute path</source>
        <translation>kein absoluter Pfad</translation>
    </message>
    <message>
        <source>{agent} ignores this folder, since its path is relative.</source>
        <translation>{agent} ignoriert diesen Ordner, weil sein Pfad relativ ist.</translation>
    </message>
    <message>
        <source>Begin it with / or ~/.</source>
        <translation>Beginnen Sie ihn mit / oder ~/.</translation>
    </message>
    <message>
        <source>Rules of one folder come in the order in which the disk lists them, which differs between machines.</source>
        <translation>Die Regeln eines Ordners folgen der Reihenfolge im Dateisystem, die je nach Rechner verschieden ist.</translation>
    </message>
    <message>
        <source>The heading of managed instructions has not been recorded, so it is approximate.</source>
        <translation>Die Überschrift verwalteter Anweisungen wurde nicht aufgezeichnet und ist daher angenähert.</translation>
    </message>
    <message>
        <source>The preview of an oversized AGENTS.md is approximate: the real one names a file chosen at random.</source>
        <translation>Die Vorschau einer übergroßen AGENTS.md ist angenähert: Die echte nennt einen zufälligen Dateinamen.</translation>
    </message>
    <message>
        <source>project_doc_max_bytes is reached</source>
        <translation>project_doc_max_bytes erreicht</translation>
    </message>
    <message>
        <source>The files from the root down share {detail} bytes (project_doc_max_bytes), which run out inside this one.</source>
        <translation>Die Dateien vom Stammordner abwärts teilen sich {detail} Bytes (project_doc_max_bytes), die mitten in dieser Datei aufgebraucht sind.</translation>
    </message>
    <message>
        <source>Shorten this file or those above it, or raise project_doc_max_bytes in .codex/config.toml.</source>
        <translation>Kürzen Sie diese Datei oder die darüber, oder erhöhen Sie project_doc_max_bytes in .codex/config.toml.</translation>
    </message>
    <message>
        <source>the budget is used up</source>
        <translation>Budget aufgebraucht</translation>
    </message>
    <message>
        <source>The files down to {cause} use up all {detail} bytes of project_doc_max_bytes.</source>
        <translation>Die Dateien bis hinab zu {cause} verbrauchen alle {detail} Bytes von project_doc_max_bytes.</translation>
    </message>
    <message>
        <source>Shorten the files above it, or raise project_doc_max_bytes in .codex/config.toml.</source>
        <translation>Kürzen Sie die Dateien darüber, oder erhöhen Sie project_doc_max_bytes in .codex/config.toml.</translation>
    </message>
    <message>
        <source>no project root</source>
        <translation>kein Projektstamm</translation>
    </message>
    <message>
        <source>{agent} finds no project root, so it looks only in the launch folder.</source>
        <translation>{agent} findet keinen Projektstamm und sucht daher nur im Startordner.</translation>
    </message>
    <message>
        <source>Run git init in the project, or name a file at its root in project_root_markers.</source>
        <translation>Führen Sie im Projekt git init aus, oder nennen Sie in project_root_markers eine Datei aus seinem Stammordner.</translation>
    </message>
    <message>
        <source>{cause} cannot be read</source>
        <translation>{cause} ist nicht lesbar</translation>
    </message>
    <message>
        <source>{agent} drops every project file when one fails, and {cause} is a link loop or cannot be read.</source>
        <translation>{agent} verwirft alle Projektdateien, wenn eine scheitert, und {cause} ist eine Linkschleife oder nicht lesbar.</translation>
    </message>
    <message>
        <source>Repair {cause}.</source>
        <translation>Reparieren Sie {cause}.</translation>
    </message>
    <message>
        <source>under a table</source>
        <translation>unter einer Tabelle</translation>
    </message>
    <message>
        <source>It stands below a [table] header, and {agent} reads it only at the top level.</source>
        <translation>Der Schlüssel steht unter einer [table]-Kopfzeile, und {agent} liest ihn nur auf oberster Ebene.</translation>
    </message>
    <message>
        <source>Move it above the first [table] header.</source>
        <translation>Verschieben Sie ihn vor die erste [table]-Kopfzeile.</translation>
    </message>
    <message>
        <source>holds a slash</source>
        <translation>enthält Schrägstrich</translation>
    </message>
    <message>
        <source>{agent} ignores a fallback name that holds a slash.</source>
        <translation>{agent} ignoriert Ersatznamen, die einen Schrägstrich enthalten.</translation>
    </message>
    <message>
        <source>Make AGENTS.md a link to that file.</source>
        <translation>Machen Sie AGENTS.md zu einem Link auf diese Datei.</translation>
    </message>
    <message>
        <source>The text of developer_instructions is sent too, in a separate message that is not shown here.</source>
        <translation>Auch der Text von developer_instructions wird gesendet, in einer eigenen Nachricht, die hier nicht erscheint.</translation>
    </message>
    <message>
        <source>{cause} is nearer</source>
        <translation>{cause} liegt näher</translation>
    </message>
    <message>
        <source>By the convention only the nearest AGENTS.md counts, and that is {cause}.</source>
        <translation>Nach der Konvention zählt nur die nächstgelegene AGENTS.md, und das ist {cause}.</translation>
    </message>
    <message>
        <source>not read in this folder</source>
        <translation>in diesem Ordner nicht gelesen</translation>
    </message>
    <message>
        <source>{agent} does not read .claude/CLAUDE.md at the repository root or in the launch folder.</source>
        <translation>{agent} liest .claude/CLAUDE.md weder im Stammordner noch im Startordner.</translation>
    </message>
    <message>
        <source>Add a CLAUDE.md that holds @.claude/CLAUDE.md.</source>
        <translation>Legen Sie eine CLAUDE.md an, die @.claude/CLAUDE.md enthält.</translation>
    </message>
    <message>
        <source>{cause} comes first</source>
        <translation>{cause} geht vor</translation>
    </message>
    <message>
        <source>{agent} takes one spelling of a name from a folder, and here that is {cause}.</source>
        <translation>{agent} nimmt je Ordner nur eine Schreibweise eines Namens, hier {cause}.</translation>
    </message>
    <message>
        <source>Move its text into {cause}.</source>
        <translation>Verschieben Sie den Text nach {cause}.</translation>
    </message>
    <message>
        <source>between the root and the launch folder</source>
        <translation>zwischen Stamm- und Startordner</translation>
    </message>
    <message>
        <source>{agent} reads the rules of the repository root and of the launch folder, but never those of {cause}, which lies between them.</source>
        <translation>{agent} liest die Regeln des Stammordners und des Startordners, aber nie die von {cause} dazwischen.</translation>
    </message>
    <message>
        <source>Move the rule to the root, or launch {agent} in {cause}.</source>
        <translation>Verschieben Sie die Regel in den Stammordner, oder starten Sie {agent} in {cause}.</translation>
    </message>
    <message>
        <source>waits for {detail}</source>
        <translation>wartet auf {detail}</translation>
    </message>
    <message>
        <source>The model is told of it at the start, and gets its text when {agent} reads a file that matches {detail}.</source>
        <translation>Das Modell erfährt beim Start von der Regel und erhält ihren Text, wenn {agent} eine zu {detail} passende Datei liest.</translation>
    </message>
    <message>
        <source>only its path is sent</source>
        <translation>nur der Pfad wird gesendet</translation>
    </message>
    <message>
        <source>{agent} tells the model where the AGENTS.md of an extra folder is, but does not send its text.</source>
        <translation>{agent} teilt dem Modell mit, wo die AGENTS.md eines Zusatzordners liegt, sendet aber nicht ihren Text.</translation>
    </message>
    <message>
        <source>To have it sent, rename it so that it ends in .instructions.md.</source>
        <translation>Damit sie gesendet wird, geben Sie ihr die Endung .instructions.md.</translation>
    </message>
    <message>
        <source>not read in an extra folder</source>
        <translation>in Zusatzordnern nicht gelesen</translation>
    </message>
    <message>
        <source>From a folder in COPILOT_CUSTOM_INSTRUCTIONS_DIRS, {agent} sends only rules.</source>
        <translation>Aus einem Ordner in COPILOT_CUSTOM_INSTRUCTIONS_DIRS sendet {agent} nur Regeln.</translation>
    </message>
    <message>
        <source>Rename it so that it ends in .instructions.md.</source>
        <translation>Geben Sie der Datei die Endung .instructions.md.</translation>
    </message>
    <message>
        <source>a link out of the project</source>
        <translation>Link aus dem Projekt hinaus</translation>
    </message>
    <message>
        <source>It leads out of {cause}, and {agent} follows such a link only at its launch.</source>
        <translation>Der Link führt aus {cause} hinaus, und solchen Links folgt {agent} nur beim Start.</translation>
    </message>
    <message>
        <source>Replace the link with a copy, or launch {agent} in this folder.</source>
        <translation>Ersetzen Sie den Link durch eine Kopie, oder starten Sie {agent} in diesem Ordner.</translation>
    </message>
    <message>
        <source>hidden entry</source>
        <translation>versteckter Eintrag</translation>
    </message>
    <message>
        <source>{agent} passes over {cause}, because its name begins with a dot.</source>
        <translation>{agent} übergeht {cause}, weil der Name mit einem Punkt beginnt.</translation>
    </message>
    <message>
        <source>Take the dot off the name of {cause}.</source>
        <translation>Entfernen Sie den Punkt am Anfang des Namens von {cause}.</translation>
    </message>
    <message>
        <source>in a linked subfolder</source>
        <translation>in verlinktem Unterordner</translation>
    </message>
    <message>
        <source>{cause} is a link, and {agent} enters no linked subfolder of a rules folder.</source>
        <translation>{cause} ist ein Link, und {agent} betritt keine verlinkten Unterordner eines Regelordners.</translation>
    </message>
    <message>
        <source>Link each file, or the whole rules folder.</source>
        <translation>Verlinken Sie jede Datei einzeln oder den ganzen Regelordner.</translation>
    </message>
    <message>
        <source>always on: its YAML is invalid</source>
        <translation>immer aktiv: YAML ungültig</translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML, so {agent} misses the list at line {line} and sends the rule for every file.</source>
        <translation>Das Frontmatter ist kein gültiges YAML, daher übersieht {agent} die Liste in Zeile {line} und sendet die Regel für jede Datei.</translation>
    </message>
    <message>
        <source>Put each pattern in quotes.</source>
        <translation>Setzen Sie jedes Muster in Anführungszeichen.</translation>
    </message>
    <message>
        <source>{detail} matches nothing</source>
        <translation>{detail} passt auf nichts</translation>
    </message>
    <message>
        <source>{agent} matches no file with {detail}: a pattern cannot begin or end with a slash, or be a list in brackets.</source>
        <translation>{agent} findet mit {detail} keine Datei: Ein Muster darf weder mit einem Schrägstrich beginnen oder enden noch eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>Write a path from the repository root in quotes, such as &quot;src/**&quot;.</source>
        <translation>Schreiben Sie einen Pfad ab dem Stammordner in Anführungszeichen, etwa &quot;src/**&quot;.</translation>
    </message>
    <message>
        <source>{agent} matches no file with {detail}, although the rule&apos;s other patterns work.</source>
        <translation>{agent} findet mit {detail} keine Datei; die übrigen Muster der Regel funktionieren.</translation>
    </message>
    <message>
        <source>Write a path from the repository root, such as src/**.</source>
        <translation>Schreiben Sie einen Pfad ab dem Stammordner, etwa src/**.</translation>
    </message>
    <message>
        <source>{detail} excludes nothing</source>
        <translation>{detail} schließt nichts aus</translation>
    </message>
    <message>
        <source>{agent} takes {detail} as one more way to match, so it adds files and excludes none.</source>
        <translation>{agent} wertet {detail} als weiteres Treffermuster; es fügt also Dateien hinzu und schließt keine aus.</translation>
    </message>
    <message>
        <source>List only the files that the rule is for.</source>
        <translation>Nennen Sie nur die Dateien, für die die Regel gilt.</translation>
    </message>
    <message>
        <source>named, but not imported</source>
        <translation>genannt, aber nicht importiert</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it with an @, which {agent} leaves as plain text in that file.</source>
        <translation>Zeile {line} von {cause} nennt die Datei mit einem @, das {agent} dort als bloßen Text stehen lässt.</translation>
    </message>
    <message>
        <source>If {agent} needs it, copy its text into {cause}.</source>
        <translation>Wenn {agent} den Text braucht, kopieren Sie ihn nach {cause}.</translation>
    </message>
    <message>
        <source>not named *.instructions.md</source>
        <translation>heißt nicht *.instructions.md</translation>
    </message>
    <message>
        <source>{agent} takes a file in this folder for a rule only if its name ends in .instructions.md.</source>
        <translation>{agent} wertet eine Datei in diesem Ordner nur als Regel, wenn ihr Name auf .instructions.md endet.</translation>
    </message>
    <message>
        <source>excludeAgent hides it</source>
        <translation>excludeAgent verbirgt sie</translation>
    </message>
    <message>
        <source>Its excludeAgent names the cloud agent, which hides it from {agent}.</source>
        <translation>excludeAgent nennt den Cloud-Agenten und verbirgt die Regel so vor {agent}.</translation>
    </message>
    <message>
        <source>Remove excludeAgent if {agent} should get this rule.</source>
        <translation>Entfernen Sie excludeAgent, wenn {agent} diese Regel erhalten soll.</translation>
    </message>
    <message>
        <source>pattern too complex to try</source>
        <translation>Muster zu komplex</translation>
    </message>
    <message>
        <source>The patterns at line {line} are past Precedent&apos;s limits of 4,096 bytes and 1,000 alternatives for one, or 2,000 for all, so some are not tried here. {agent} may still match them.</source>
        <translation>Die Muster in Zeile {line} überschreiten Precedents Limits von 4.096 Bytes und 1.000 Alternativen je Muster oder 2.000 insgesamt; einige werden hier daher nicht geprüft. {agent} wendet sie womöglich trotzdem an.</translation>
    </message>
    <message>
        <source>Simplify the pattern.</source>
        <translation>Vereinfachen Sie das Muster.</translation>
    </message>
    <message>
        <source>GitHub documents neither the order of these files nor when each is sent. The working tree stands in for the pushed branch.</source>
        <translation>GitHub dokumentiert weder die Reihenfolge dieser Dateien noch, wann sie gesendet werden. Das Arbeitsverzeichnis steht hier für den gepushten Branch.</translation>
    </message>
    <message>
        <source>outside the repository</source>
        <translation>außerhalb des Repositorys</translation>
    </message>
    <message>
        <source>It lies outside {cause}, or is a link that leads out of it, so GitHub never sees its text.</source>
        <translation>Die Datei liegt außerhalb von {cause} oder ist ein Link nach außen, daher sieht GitHub ihren Text nie.</translation>
    </message>
    <message>
        <source>Copy its text into the repository, then commit and push it.</source>
        <translation>Kopieren Sie den Text ins Repository, checken Sie ihn ein und pushen Sie.</translation>
    </message>
    <message>
        <source>not in the root&apos;s .github</source>
        <translation>nicht in .github des Stammordners</translation>
    </message>
    <message>
        <source>{agent} reads copilot-instructions.md and rules only in the .github folder at the repository root.</source>
        <translation>{agent} liest copilot-instructions.md und Regeln nur aus .github im Stammordner.</translation>
    </message>
    <message>
        <source>Make it a rule in the root&apos;s .github/instructions, with an applyTo for this folder.</source>
        <translation>Machen Sie daraus eine Regel in .github/instructions des Stammordners, mit einem applyTo für diesen Ordner.</translation>
    </message>
    <message>
        <source>an alternative to {cause}</source>
        <translation>Alternative zu {cause}</translation>
    </message>
    <message>
        <source>GitHub documents it only as an alternative to {cause}, so it may not be read.</source>
        <translation>GitHub dokumentiert die Datei nur als Alternative zu {cause}, daher wird sie womöglich nicht gelesen.</translation>
    </message>
    <message>
        <source>Put what {agent} needs in {cause}.</source>
        <translation>Schreiben Sie in {cause}, was {agent} braucht.</translation>
    </message>
    <message>
        <source>no applyTo</source>
        <translation>kein applyTo</translation>
    </message>
    <message>
        <source>Its frontmatter gives no applyTo, and GitHub documents no other way for a rule to apply.</source>
        <translation>Das Frontmatter enthält kein applyTo, und GitHub dokumentiert keinen anderen Weg, eine Regel anzuwenden.</translation>
    </message>
    <message>
        <source>Add applyTo with a pattern in quotes, such as &quot;**&quot; for every file.</source>
        <translation>Ergänzen Sie applyTo mit einem Muster in Anführungszeichen, etwa &quot;**&quot; für alle Dateien.</translation>
    </message>
    <message>
        <source>already imported</source>
        <translation>bereits importiert</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it again, and {agent} writes only a marker there.</source>
        <translation>Zeile {line} von {cause} importiert die Datei erneut; {agent} setzt dort nur eine Markierung.</translation>
    </message>
    <message>
        <source>not a relative path</source>
        <translation>kein relativer Pfad</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it by an absolute or ~/ path, which {agent} refuses.</source>
        <translation>Zeile {line} von {cause} importiert die Datei über einen absoluten oder mit ~/ beginnenden Pfad, was {agent} ablehnt.</translation>
    </message>
    <message>
        <source>Copy the file into the project, and import it by a relative path.</source>
        <translation>Kopieren Sie die Datei ins Projekt, und importieren Sie sie über einen relativen Pfad.</translation>
    </message>
    <message>
        <source>no dot or slash in the path</source>
        <translation>Pfad ohne Punkt oder Schrägstrich</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but {agent} imports only a path that holds a dot or a slash.</source>
        <translation>Zeile {line} von {cause} nennt die Datei, aber {agent} importiert nur Pfade mit einem Punkt oder Schrägstrich.</translation>
    </message>
    <message>
        <source>Write @./{detail}.</source>
        <translation>Schreiben Sie @./{detail}.</translation>
    </message>
    <message>
        <source>past 64 imports</source>
        <translation>mehr als 64 Importe</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} takes only 64 imports for one instruction file.</source>
        <translation>Zeile {line} von {cause} importiert die Datei, aber {agent} erlaubt nur 64 Importe je Anweisungsdatei.</translation>
    </message>
    <message>
        <source>Import fewer files, or join some of them.</source>
        <translation>Importieren Sie weniger Dateien, oder fassen Sie einige zusammen.</translation>
    </message>
    <message>
        <source>past 512 KiB of imports</source>
        <translation>mehr als 512 KiB Importe</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but it does not fit in the 512 KiB that {agent} imports for one instruction file.</source>
        <translation>Zeile {line} von {cause} importiert die Datei, aber sie passt nicht in die 512 KiB, die {agent} je Anweisungsdatei importiert.</translation>
    </message>
    <message>
        <source>Shorten it, or import less before it.</source>
        <translation>Kürzen Sie sie, oder importieren Sie davor weniger.</translation>
    </message>
    <message>
        <source>the workspace is outside the home folder</source>
        <translation>Arbeitsbereich außerhalb des Home-Ordners</translation>
    </message>
    <message>
        <source>Users report that {agent} finds the files in the home folder only by walking up from a workspace inside it.</source>
        <translation>Benutzern zufolge findet {agent} die Dateien im Home-Ordner nur von einem Arbeitsbereich aus, der darin liegt.</translation>
    </message>
    <message>
        <source>Put the text in User Rules, in the settings of {agent}.</source>
        <translation>Tragen Sie den Text in den Einstellungen von {agent} unter „User Rules“ ein.</translation>
    </message>
    <message>
        <source>not at the project root</source>
        <translation>nicht im Projektstamm</translation>
    </message>
    <message>
        <source>{agent} reads .cursorrules only at the project root.</source>
        <translation>{agent} liest .cursorrules nur im Projektstamm.</translation>
    </message>
    <message>
        <source>Move its text into an AGENTS.md in the same folder.</source>
        <translation>Verschieben Sie den Text in eine AGENTS.md im selben Ordner.</translation>
    </message>
    <message>
        <source>below the workspace</source>
        <translation>in einem Unterordner des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>{agent} is not known to read CLAUDE.local.md below the workspace.</source>
        <translation>Soweit bekannt, liest {agent} CLAUDE.local.md nicht in Unterordnern des Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>Move it to the top of the workspace.</source>
        <translation>Verschieben Sie die Datei auf die oberste Ebene des Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>User Rules, Team Rules and plugins may add to this. They are kept in your {agent} account.</source>
        <translation>„User Rules“, „Team Rules“ und Plugins können hinzukommen. Sie liegen in Ihrem {agent}-Konto.</translation>
    </message>
    <message>
        <source>not an .mdc file</source>
        <translation>keine .mdc-Datei</translation>
    </message>
    <message>
        <source>In .cursor/rules, {agent} reads only names that end in .mdc.</source>
        <translation>In .cursor/rules liest {agent} nur Dateien mit der Endung .mdc.</translation>
    </message>
    <message>
        <source>Rename it to end in .mdc, and give it frontmatter.</source>
        <translation>Geben Sie der Datei die Endung .mdc und ein Frontmatter.</translation>
    </message>
    <message>
        <source>no frontmatter</source>
        <translation>kein Frontmatter</translation>
    </message>
    <message>
        <source>Users report that {agent} skips a rule that has no frontmatter.</source>
        <translation>Benutzern zufolge überspringt {agent} Regeln ohne Frontmatter.</translation>
    </message>
    <message>
        <source>Begin it with the three lines ---, alwaysApply: true and ---.</source>
        <translation>Beginnen Sie die Datei mit den drei Zeilen ---, alwaysApply: true und ---.</translation>
    </message>
    <message>
        <source>{detail} does nothing</source>
        <translation>{detail} ist wirkungslos</translation>
    </message>
    <message>
        <source>{agent} does not know the key {detail} in line {line}.</source>
        <translation>{agent} kennt den Schlüssel {detail} in Zeile {line} nicht.</translation>
    </message>
    <message>
        <source>Use alwaysApply or globs, spelled exactly so.</source>
        <translation>Verwenden Sie alwaysApply oder globs, in genau dieser Schreibweise.</translation>
    </message>
    <message>
        <source>alwaysApply is not a bare true</source>
        <translation>alwaysApply ist kein bloßes true</translation>
    </message>
    <message>
        <source>Line {line} sets alwaysApply to {detail}. Only a bare true is known to work in {agent}.</source>
        <translation>Zeile {line} setzt alwaysApply auf {detail}. Soweit bekannt, funktioniert in {agent} nur ein bloßes true.</translation>
    </message>
    <message>
        <source>Write alwaysApply: true.</source>
        <translation>Schreiben Sie alwaysApply: true.</translation>
    </message>
    <message>
        <source>globs in brackets</source>
        <translation>globs in eckigen Klammern</translation>
    </message>
    <message>
        <source>{agent} does not read frontmatter as YAML, and users report that {detail} never matches.</source>
        <translation>{agent} liest Frontmatter nicht als YAML, und Benutzern zufolge passt {detail} nie.</translation>
    </message>
    <message>
        <source>Write bare patterns with commas between them, as in globs: *.ts, src/**.</source>
        <translation>Schreiben Sie bloße Muster, durch Kommas getrennt, etwa globs: *.ts, src/**.</translation>
    </message>
    <message>
        <source>globs with quotes or braces</source>
        <translation>globs mit Anführungszeichen oder {…}</translation>
    </message>
    <message>
        <source>{agent} is reported to keep quotes and to split braces at their commas, so {detail} does not match what it seems to.</source>
        <translation>Berichten zufolge behält {agent} Anführungszeichen bei und trennt geschweifte Klammern an ihren Kommas; {detail} passt daher nicht auf das Erwartete.</translation>
    </message>
    <message>
        <source>some globs have quotes or braces</source>
        <translation>einige globs mit Anführungszeichen oder {…}</translation>
    </message>
    <message>
        <source>globs in a YAML list</source>
        <translation>globs als YAML-Liste</translation>
    </message>
    <message>
        <source>Reports conflict on whether {agent} reads globs from a YAML list. Here it is taken to.</source>
        <translation>Ob {agent} globs aus einer YAML-Liste liest, wird widersprüchlich berichtet. Hier wird es angenommen.</translation>
    </message>
    <message>
        <source>too complex to show</source>
        <translation>zu komplex für die Anzeige</translation>
    </message>
    <message>
        <source>Its frontmatter is past Precedent&apos;s limit of 1 MiB, 1,000 patterns or 4,096 bytes in a pattern. {agent} may still apply it.</source>
        <translation>Das Frontmatter überschreitet Precedents Limit von 1 MiB, 1.000 Mustern oder 4.096 Bytes je Muster. {agent} wendet die Regel womöglich trotzdem an.</translation>
    </message>
    <message>
        <source>Use fewer and shorter patterns.</source>
        <translation>Verwenden Sie weniger und kürzere Muster.</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>wirkungslos</translation>
    </message>
    <message>
        <source>This key does not change what {agent} loads at launch.</source>
        <translation>Dieser Schlüssel ändert nichts daran, was {agent} beim Start lädt.</translation>
    </message>
    <message>
        <source>contextFileName is ignored</source>
        <translation>contextFileName wird ignoriert</translation>
    </message>
    <message>
        <source>{cause} uses the old key contextFileName, which {agent} ignores.</source>
        <translation>{cause} verwendet den alten Schlüssel contextFileName, den {agent} ignoriert.</translation>
    </message>
    <message>
        <source>Move the value to context.fileName.</source>
        <translation>Verschieben Sie den Wert nach context.fileName.</translation>
    </message>
    <message>
        <source>{cause} is not read from here</source>
        <translation>{cause} wird von hier nicht gelesen</translation>
    </message>
    <message>
        <source>{cause} lists its name, but {agent} reads project settings only in the folder where it is launched.</source>
        <translation>{cause} nennt den Namen der Datei, aber {agent} liest Projekteinstellungen nur im Startordner.</translation>
    </message>
    <message>
        <source>Import it from a GEMINI.md beside it, which works from every folder.</source>
        <translation>Importieren Sie sie in einer GEMINI.md daneben; das funktioniert von jedem Ordner aus.</translation>
    </message>
    <message>
        <source>{cause} replaces the names</source>
        <translation>{cause} ersetzt die Namen</translation>
    </message>
    <message>
        <source>context.fileName in {cause} replaces the list that holds its name.</source>
        <translation>context.fileName in {cause} ersetzt die Liste, die den Namen der Datei enthält.</translation>
    </message>
    <message>
        <source>Add its name to the list in {cause}.</source>
        <translation>Ergänzen Sie den Namen in der Liste in {cause}.</translation>
    </message>
    <message>
        <source>no such folder</source>
        <translation>Ordner existiert nicht</translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists an include directory that is not a folder when seen from here.</source>
        <translation>Zeile {line} von {cause} nennt einen einzubindenden Pfad, der von hier aus kein Ordner ist.</translation>
    </message>
    <message>
        <source>Correct context.includeDirectories in {cause}.</source>
        <translation>Korrigieren Sie context.includeDirectories in {cause}.</translation>
    </message>
    <message>
        <source>not in context.fileName</source>
        <translation>nicht in context.fileName</translation>
    </message>
    <message>
        <source>{agent} reads AGENTS.md only when context.fileName lists it.</source>
        <translation>{agent} liest AGENTS.md nur, wenn context.fileName sie nennt.</translation>
    </message>
    <message>
        <source>Write @AGENTS.md in a GEMINI.md beside it, or add it to context.fileName.</source>
        <translation>Schreiben Sie @AGENTS.md in eine GEMINI.md daneben, oder ergänzen Sie sie in context.fileName.</translation>
    </message>
    <message>
        <source>taken for an import</source>
        <translation>für einen Import gehalten</translation>
    </message>
    <message>
        <source>{agent} takes @{detail} on line {line} of {cause} for an import, and sends an error in its place.</source>
        <translation>{agent} hält @{detail} in Zeile {line} von {cause} für einen Import und sendet stattdessen eine Fehlermeldung.</translation>
    </message>
    <message>
        <source>Put the word in backticks.</source>
        <translation>Setzen Sie das Wort in Backticks.</translation>
    </message>
    <message>
        <source>cut with the tool result</source>
        <translation>mit dem Tool-Ergebnis gekürzt</translation>
    </message>
    <message>
        <source>It follows the text of the file being read in one result, which {agent} cuts at {detail} bytes. The rest is not sent again.</source>
        <translation>Der Text folgt im selben Ergebnis auf die gelesene Datei, und {agent} kürzt dieses bei {detail} Bytes. Der Rest wird nicht nachgereicht.</translation>
    </message>
    <message>
        <source>Shorten it, or import it from a file that loads at the start.</source>
        <translation>Kürzen Sie die Datei, oder importieren Sie sie in einer Datei, die beim Start geladen wird.</translation>
    </message>
    <message>
        <source>the tool result is full</source>
        <translation>Tool-Ergebnis ist voll</translation>
    </message>
    <message>
        <source>It would follow the text of the file being read, but the {detail} bytes of the result are used up before it. It is not sent again.</source>
        <translation>Der Text würde auf die gelesene Datei folgen, aber die {detail} Bytes des Ergebnisses sind vorher aufgebraucht. Er wird nicht nachgereicht.</translation>
    </message>
    <message>
        <source>Import it from a file that loads at the start.</source>
        <translation>Importieren Sie ihn in einer Datei, die beim Start geladen wird.</translation>
    </message>
    <message>
        <source>outside the workspace</source>
        <translation>außerhalb des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>The file being worked on is outside the launch folder, so {agent} refuses to read it.</source>
        <translation>Die bearbeitete Datei liegt außerhalb des Startordners, daher verweigert {agent} das Lesen.</translation>
    </message>
    <message>
        <source>Launch higher up, or add the folder to context.includeDirectories.</source>
        <translation>Starten Sie weiter oben, oder ergänzen Sie den Ordner in context.includeDirectories.</translation>
    </message>
    <message>
        <source>the read is refused</source>
        <translation>Lesen verweigert</translation>
    </message>
    <message>
        <source>{agent} refuses to read {cause}, so nothing loads with it.</source>
        <translation>{agent} verweigert das Lesen von {cause}, daher wird nichts nachgeladen.</translation>
    </message>
    <message>
        <source>{cause} ignores the file</source>
        <translation>{cause} ignoriert die Datei</translation>
    </message>
    <message>
        <source>{cause} ignores the file being worked on, so {agent} refuses to read it and nothing loads with it.</source>
        <translation>{cause} ignoriert die bearbeitete Datei, daher verweigert {agent} das Lesen, und nichts wird nachgeladen.</translation>
    </message>
    <message>
        <source>Stop ignoring that file, or include it again in .geminiignore.</source>
        <translation>Ignorieren Sie die Datei nicht mehr, oder schließen Sie sie in .geminiignore wieder ein.</translation>
    </message>
    <message>
        <source>The place of the cut is an estimate, good to a few dozen bytes.</source>
        <translation>Die Stelle der Kürzung ist geschätzt, auf einige Dutzend Bytes genau.</translation>
    </message>
    <message>
        <source>folder not trusted</source>
        <translation>Ordner nicht vertrauenswürdig</translation>
    </message>
    <message>
        <source>Going by {detail}, this folder is not trusted, so {agent} refuses to run a prompt here. An interactive launch sends only the user&apos;s own files.</source>
        <translation>Laut {detail} ist dieser Ordner nicht vertrauenswürdig, daher führt {agent} hier keinen Prompt aus. Ein interaktiver Start sendet nur die eigenen Dateien des Benutzers.</translation>
    </message>
    <message>
        <source>Trust the folder in {agent}.</source>
        <translation>Stufen Sie den Ordner in {agent} als vertrauenswürdig ein.</translation>
    </message>
    <message>
        <source>extension disabled</source>
        <translation>Erweiterung deaktiviert</translation>
    </message>
    <message>
        <source>{cause} disables its extension in this folder.</source>
        <translation>{cause} deaktiviert die zugehörige Erweiterung in diesem Ordner.</translation>
    </message>
    <message>
        <source>Enable the extension, if you want it here.</source>
        <translation>Aktivieren Sie die Erweiterung, wenn Sie sie hier möchten.</translation>
    </message>
    <message>
        <source>extension not valid</source>
        <translation>Erweiterung ungültig</translation>
    </message>
    <message>
        <source>{cause} is missing or malformed, or lacks a valid name or version.</source>
        <translation>{cause} fehlt, ist fehlerhaft oder hat keinen gültigen Wert für name oder version.</translation>
    </message>
    <message>
        <source>Correct {cause}.</source>
        <translation>Korrigieren Sie {cause}.</translation>
    </message>
    <message>
        <source>not the extension&apos;s context file</source>
        <translation>keine Kontextdatei der Erweiterung</translation>
    </message>
    <message>
        <source>contextFileName in {cause} does not list it.</source>
        <translation>contextFileName in {cause} nennt die Datei nicht.</translation>
    </message>
    <message>
        <source>Add it to contextFileName.</source>
        <translation>Ergänzen Sie sie in contextFileName.</translation>
    </message>
    <message>
        <source>{cause} turns it off</source>
        <translation>{cause} schaltet sie ab</translation>
    </message>
    <message>
        <source>{agent} loads one kind of file at launch, and {cause} ranks higher.</source>
        <translation>{agent} lädt beim Start nur eine Art von Datei, und {cause} hat Vorrang.</translation>
    </message>
    <message>
        <source>Move the text of {cause} into AGENTS.md, and delete {cause}.</source>
        <translation>Verschieben Sie den Text von {cause} nach AGENTS.md, und löschen Sie {cause}.</translation>
    </message>
    <message>
        <source>{agent} takes only the nearest file of this kind, which is {cause}.</source>
        <translation>{agent} nimmt nur die nächstgelegene Datei dieser Art, also {cause}.</translation>
    </message>
    <message>
        <source>Merge the two files, or rename both to AGENTS.md.</source>
        <translation>Führen Sie die Dateien zusammen, oder benennen Sie beide in AGENTS.md um.</translation>
    </message>
    <message>
        <source>above the launch folder</source>
        <translation>oberhalb des Startordners</translation>
    </message>
    <message>
        <source>{agent} does not look above its launch folder for CLAUDE.md or Cursor&apos;s rules.</source>
        <translation>{agent} sucht CLAUDE.md und Cursor-Regeln nicht oberhalb des Startordners.</translation>
    </message>
    <message>
        <source>Put the text in AGENTS.md, or launch {agent} in {cause}.</source>
        <translation>Schreiben Sie den Text in AGENTS.md, oder starten Sie {agent} in {cause}.</translation>
    </message>
    <message>
        <source>{cause} ranks higher</source>
        <translation>{cause} hat Vorrang</translation>
    </message>
    <message>
        <source>If {agent} needs this text, put it in {cause}.</source>
        <translation>Wenn {agent} diesen Text braucht, schreiben Sie ihn in {cause}.</translation>
    </message>
    <message>
        <source>the scanner blocks line {line}</source>
        <translation>Scanner blockiert Zeile {line}</translation>
    </message>
    <message>
        <source>{agent} takes line {line} for a prompt injection ({detail}), and sends a notice in place of the whole file.</source>
        <translation>{agent} hält Zeile {line} für eine Prompt-Injection ({detail}) und sendet statt der ganzen Datei einen Hinweis.</translation>
    </message>
    <message>
        <source>Reword line {line}, or delete the invisible character in it.</source>
        <translation>Formulieren Sie Zeile {line} um, oder löschen Sie das unsichtbare Zeichen darin.</translation>
    </message>
    <message>
        <source>sent, with a warning</source>
        <translation>mit Warnung gesendet</translation>
    </message>
    <message>
        <source>{agent} takes line {line} for a prompt injection ({detail}), but sends the user&apos;s own file anyway.</source>
        <translation>{agent} hält Zeile {line} für eine Prompt-Injection ({detail}), sendet die eigene Datei des Benutzers aber trotzdem.</translation>
    </message>
    <message>
        <source>cut at the limit</source>
        <translation>am Limit gekürzt</translation>
    </message>
    <message>
        <source>Below its launch folder, {agent} cuts the middle out of a file of over {detail} characters. No setting changes that.</source>
        <translation>Unterhalb des Startordners schneidet {agent} aus Dateien mit über {detail} Zeichen die Mitte heraus. Keine Einstellung ändert das.</translation>
    </message>
    <message>
        <source>Shorten the file, or launch {agent} in its folder.</source>
        <translation>Kürzen Sie die Datei, oder starten Sie {agent} in ihrem Ordner.</translation>
    </message>
    <message>
        <source>When it reads a file, {agent} adds instructions only from inside {cause}.</source>
        <translation>Beim Lesen einer Datei ergänzt {agent} nur Anweisungen, die in {cause} liegen.</translation>
    </message>
    <message>
        <source>Launch {agent} in or above this file&apos;s folder.</source>
        <translation>Starten Sie {agent} im Ordner dieser Datei oder darüber.</translation>
    </message>
    <message>
        <source>inside {cause}</source>
        <translation>innerhalb von {cause}</translation>
    </message>
    <message>
        <source>By its name, {agent} takes {cause} for a build or vendor folder, and adds nothing from it.</source>
        <translation>{agent} hält {cause} dem Namen nach für einen Build- oder Vendor-Ordner und ergänzt nichts daraus.</translation>
    </message>
    <message>
        <source>Launch {agent} in this file&apos;s folder, or rename {cause}.</source>
        <translation>Starten Sie {agent} im Ordner dieser Datei, oder benennen Sie {cause} um.</translation>
    </message>
    <message>
        <source>too far above the file</source>
        <translation>zu weit über der Datei</translation>
    </message>
    <message>
        <source>When it reads a file, {agent} looks only in its folder and the four above that.</source>
        <translation>Beim Lesen einer Datei sucht {agent} nur in ihrem Ordner und den vier darüber.</translation>
    </message>
    <message>
        <source>Launch {agent} in or below this file&apos;s folder.</source>
        <translation>Starten Sie {agent} im Ordner dieser Datei oder darunter.</translation>
    </message>
    <message>
        <source>launched in a home folder</source>
        <translation>in einem Home-Ordner gestartet</translation>
    </message>
    <message>
        <source>{agent} takes {cause} for a home folder, and adds nothing from the folders in it.</source>
        <translation>{agent} hält {cause} für einen Home-Ordner und ergänzt nichts aus den Ordnern darin.</translation>
    </message>
    <message>
        <source>Launch {agent} in this file&apos;s folder.</source>
        <translation>Starten Sie {agent} im Ordner dieser Datei.</translation>
    </message>
    <message>
        <source>mistaken for {cause}</source>
        <translation>mit {cause} verwechselt</translation>
    </message>
    <message>
        <source>{agent} skips it as a copy of {cause}, although that file is not sent.</source>
        <translation>{agent} überspringt die Datei als Kopie von {cause}, obwohl jene nicht gesendet wird.</translation>
    </message>
    <message>
        <source>Put the text in a file that {agent} sends.</source>
        <translation>Schreiben Sie den Text in eine Datei, die {agent} sendet.</translation>
    </message>
    <message>
        <source>The files that {agent} adds on a read come in no fixed order.</source>
        <translation>Die Dateien, die {agent} beim Lesen ergänzt, haben keine feste Reihenfolge.</translation>
    </message>
    <message>
        <source>links out of the project</source>
        <translation>verweist aus dem Projekt hinaus</translation>
    </message>
    <message>
        <source>A link takes it out of the area in which {agent} follows links.</source>
        <translation>Ein Link führt aus dem Bereich hinaus, in dem {agent} Links folgt.</translation>
    </message>
    <message>
        <source>Replace the link with a copy of the text.</source>
        <translation>Ersetzen Sie den Link durch eine Kopie des Textes.</translation>
    </message>
    <message>
        <source>links to secrets</source>
        <translation>verweist auf Geheimnisse</translation>
    </message>
    <message>
        <source>It is a link to a file of secrets, which {agent} refuses to read.</source>
        <translation>Der Link führt zu einer Datei mit Geheimnissen, die {agent} nicht liest.</translation>
    </message>
    <message>
        <source>Point the link at a file of instructions.</source>
        <translation>Richten Sie den Link auf eine Anweisungsdatei.</translation>
    </message>
    <message>
        <source>context_file_max_chars is passed</source>
        <translation>context_file_max_chars überschritten</translation>
    </message>
    <message>
        <source>It is over {detail} characters (context_file_max_chars), alone or with the files sent beside it, so {agent} cuts out the middle.</source>
        <translation>Die Datei hat allein oder mit den daneben gesendeten über {detail} Zeichen (context_file_max_chars), daher schneidet {agent} die Mitte heraus.</translation>
    </message>
    <message>
        <source>Shorten the files, or raise context_file_max_chars in ~/.hermes/config.yaml.</source>
        <translation>Kürzen Sie die Dateien, oder erhöhen Sie context_file_max_chars in ~/.hermes/config.yaml.</translation>
    </message>
    <message>
        <source>The text is over {detail} characters (context_file_max_chars), and all of this file lies in the middle that {agent} cuts out.</source>
        <translation>Der Text hat über {detail} Zeichen (context_file_max_chars), und diese Datei liegt ganz in der Mitte, die {agent} herausschneidet.</translation>
    </message>
    <message>
        <source>wrong value</source>
        <translation>falscher Wert</translation>
    </message>
    <message>
        <source>{agent} ignores {detail} unless it is a number above 0.</source>
        <translation>{agent} ignoriert {detail}, wenn der Wert keine Zahl über 0 ist.</translation>
    </message>
    <message>
        <source>Write a number, without quotes.</source>
        <translation>Schreiben Sie eine Zahl ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>names a missing file</source>
        <translation>nennt eine fehlende Datei</translation>
    </message>
    <message>
        <source>Line {line} of {cause} asks for the text of a file that cannot be read.</source>
        <translation>Zeile {line} von {cause} verlangt den Text einer Datei, die nicht lesbar ist.</translation>
    </message>
    <message>
        <source>Create that file, or correct its path in {cause}.</source>
        <translation>Legen Sie die Datei an, oder korrigieren Sie ihren Pfad in {cause}.</translation>
    </message>
    <message>
        <source>too large to show</source>
        <translation>zu groß für die Anzeige</translation>
    </message>
    <message>
        <source>{cause} is past Precedent&apos;s limit of 16 MiB or 1,000 instructions. {agent} may still accept it.</source>
        <translation>{cause} überschreitet Precedents Limit von 16 MiB oder 1.000 Einträgen in instructions. {agent} akzeptiert die Datei womöglich trotzdem.</translation>
    </message>
    <message>
        <source>Shorten {cause}.</source>
        <translation>Kürzen Sie {cause}.</translation>
    </message>
    <message>
        <source>Text that is downloaded from a URL follows, and is not shown.</source>
        <translation>Es folgt Text, der von einer URL geladen und hier nicht angezeigt wird.</translation>
    </message>
    <message>
        <source>The matches of one pattern are sent in no fixed order. They are shown sorted.</source>
        <translation>Die Treffer eines Musters werden in keiner festen Reihenfolge gesendet. Hier sind sie sortiert.</translation>
    </message>
    <message>
        <source>listed in {cause}</source>
        <translation>in {cause} aufgeführt</translation>
    </message>
    <message>
        <source>The instructions list in {cause} names it.</source>
        <translation>Die Liste instructions in {cause} nennt die Datei.</translation>
    </message>
    <message>
        <source>{cause} hides it</source>
        <translation>{cause} verdeckt sie</translation>
    </message>
    <message>
        <source>{agent} takes files of one name only between the launch folder and the root, and {cause} decides which.</source>
        <translation>{agent} nimmt zwischen Start- und Stammordner nur Dateien eines einzigen Namens, und {cause} bestimmt, welchen.</translation>
    </message>
    <message>
        <source>Use one name throughout, or list it under instructions in opencode.json.</source>
        <translation>Verwenden Sie überall denselben Namen, oder nennen Sie die Datei in opencode.json unter instructions.</translation>
    </message>
    <message>
        <source>{agent} falls back to it only when {cause} does not exist.</source>
        <translation>{agent} greift nur auf die Datei zurück, wenn {cause} nicht existiert.</translation>
    </message>
    <message>
        <source>To send both, list it under instructions in opencode.json.</source>
        <translation>Um beide zu senden, nennen Sie sie in opencode.json unter instructions.</translation>
    </message>
    <message>
        <source>{cause} is a bad link</source>
        <translation>{cause} ist ein defekter Link</translation>
    </message>
    <message>
        <source>{agent} fails to follow {cause}, and so gives up on every file of that name.</source>
        <translation>{agent} kann {cause} nicht folgen und verzichtet daher auf alle Dateien dieses Namens.</translation>
    </message>
    <message>
        <source>beside the launch folder</source>
        <translation>neben dem Startordner</translation>
    </message>
    <message>
        <source>When it reads a file, {agent} adds only what lies below the launch folder.</source>
        <translation>Beim Lesen einer Datei ergänzt {agent} nur, was unterhalb des Startordners liegt.</translation>
    </message>
    <message>
        <source>Launch higher up, or list it under instructions in opencode.json.</source>
        <translation>Starten Sie weiter oben, oder nennen Sie die Datei in opencode.json unter instructions.</translation>
    </message>
    <message>
        <source>It is the file being read, so {agent} does not add it a second time.</source>
        <translation>Diese Datei wird gerade gelesen, daher ergänzt {agent} sie kein zweites Mal.</translation>
    </message>
    <message>
        <source>not found from the launch folder</source>
        <translation>vom Startordner aus nicht gefunden</translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it by a relative path, which {agent} looks up from the launch folder and its parents, not from the config file.</source>
        <translation>Zeile {line} von {cause} nennt einen relativen Pfad, den {agent} vom Startordner und den Ordnern darüber aus sucht, nicht von der Konfigurationsdatei aus.</translation>
    </message>
    <message>
        <source>Write the path from the repository root, or begin it with ~/.</source>
        <translation>Schreiben Sie den Pfad ab dem Stammordner, oder beginnen Sie ihn mit ~/.</translation>
    </message>
    <message>
        <source>wildcard in an absolute folder</source>
        <translation>Platzhalter in absolutem Ordnerpfad</translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it by an absolute pattern, in which {agent} takes only the last part for a pattern.</source>
        <translation>Zeile {line} von {cause} nennt ein absolutes Muster, von dem {agent} nur den letzten Teil als Muster wertet.</translation>
    </message>
    <message>
        <source>Make the pattern relative, or write one entry for each folder.</source>
        <translation>Machen Sie das Muster relativ, oder schreiben Sie einen Eintrag je Ordner.</translation>
    </message>
    <message>
        <source>{cause} replaces the list</source>
        <translation>{cause} ersetzt die Liste</translation>
    </message>
    <message>
        <source>The instructions list in {cause} replaces the one that names it.</source>
        <translation>Die Liste instructions in {cause} ersetzt die Liste, die diese Datei nennt.</translation>
    </message>
    <message>
        <source>Keep one global config file.</source>
        <translation>Behalten Sie nur eine globale Konfigurationsdatei.</translation>
    </message>
    <message>
        <source>pattern too wide to follow</source>
        <translation>Muster zu weit gefasst</translation>
    </message>
    <message>
        <source>The pattern {detail} is too complex or covers more than Precedent&apos;s limit of 50,000 folders, so files may be missing here. {agent} still searches.</source>
        <translation>Das Muster {detail} ist zu komplex oder überschreitet Precedents Limit von 50.000 Ordnern, daher können hier Dateien fehlen. {agent} sucht trotzdem.</translation>
    </message>
    <message>
        <source>Begin the pattern with the name of a folder.</source>
        <translation>Beginnen Sie das Muster mit einem Ordnernamen.</translation>
    </message>
    <message>
        <source>remote, not shown</source>
        <translation>im Netz, nicht angezeigt</translation>
    </message>
    <message>
        <source>{agent} downloads it and sends it last. Precedent uses no network, so its text is not shown.</source>
        <translation>{agent} lädt die Datei herunter und sendet sie zuletzt. Precedent nutzt kein Netzwerk und zeigt ihren Text daher nicht.</translation>
    </message>
    <message>
        <source>matches no file</source>
        <translation>passt auf keine Datei</translation>
    </message>
    <message>
        <source>Launched here, {agent} finds no file for this entry.</source>
        <translation>Hier gestartet, findet {agent} zu diesem Eintrag keine Datei.</translation>
    </message>
    <message>
        <source>Check the path. A folder needs a pattern such as docs/*.md.</source>
        <translation>Prüfen Sie den Pfad. Ein Ordner braucht ein Muster wie docs/*.md.</translation>
    </message>
    <message>
        <source>too many entries to show</source>
        <translation>zu viele Einträge für die Anzeige</translation>
    </message>
    <message>
        <source>Keep only rules in this folder, and link it to no large folder.</source>
        <translation>Legen Sie in diesem Ordner nur Regeln ab, und verlinken Sie keinen großen Ordner.</translation>
    </message>
    <message>
        <source>more than five subfolders deep</source>
        <translation>tiefer als fünf Unterordner</translation>
    </message>
    <message>
        <source>{agent} searches a rules folder five subfolders deep, and so does not enter {cause}.</source>
        <translation>{agent} durchsucht einen Regelordner fünf Ebenen tief und betritt {cause} daher nicht.</translation>
    </message>
    <message>
        <source>Move the rule up.</source>
        <translation>Verschieben Sie die Regel nach oben.</translation>
    </message>
    <message>
        <source>The model is told of it, and gets its text when a file that matches {detail} is attached to the request.</source>
        <translation>Das Modell erfährt von der Regel und erhält ihren Text, wenn der Anfrage eine zu {detail} passende Datei anhängt.</translation>
    </message>
    <message>
        <source>only listed</source>
        <translation>nur aufgeführt</translation>
    </message>
    <message>
        <source>It has no pattern, so the model is only told of it and may ask for its text.</source>
        <translation>Die Regel hat kein Muster; das Modell erfährt daher nur von ihr und kann ihren Text anfordern.</translation>
    </message>
    <message>
        <source>To have it sent, give it a pattern such as &quot;**&quot;.</source>
        <translation>Damit sie gesendet wird, geben Sie ihr ein Muster wie &quot;**&quot;.</translation>
    </message>
    <message>
        <source>applyTo is a list</source>
        <translation>applyTo ist eine Liste</translation>
    </message>
    <message>
        <source>{agent} takes applyTo only as a string, so this rule is listed but never sent.</source>
        <translation>{agent} akzeptiert applyTo nur als Zeichenkette, daher wird diese Regel aufgeführt, aber nie gesendet.</translation>
    </message>
    <message>
        <source>Write one string, with commas between the patterns.</source>
        <translation>Schreiben Sie eine einzige Zeichenkette mit Kommas zwischen den Mustern.</translation>
    </message>
    <message>
        <source>paths in place of applyTo</source>
        <translation>paths statt applyTo</translation>
    </message>
    <message>
        <source>Outside .claude/rules {agent} ignores paths, so this rule is listed but never sent.</source>
        <translation>Außerhalb von .claude/rules ignoriert {agent} paths, daher wird diese Regel aufgeführt, aber nie gesendet.</translation>
    </message>
    <message>
        <source>Write applyTo, as one string with commas between the patterns.</source>
        <translation>Schreiben Sie applyTo, als eine Zeichenkette mit Kommas zwischen den Mustern.</translation>
    </message>
    <message>
        <source>always on: applyTo is ignored</source>
        <translation>immer aktiv: applyTo ignoriert</translation>
    </message>
    <message>
        <source>Under .claude/rules {agent} ignores applyTo, so it sends this rule with every request.</source>
        <translation>Unter .claude/rules ignoriert {agent} applyTo und sendet diese Regel daher mit jeder Anfrage.</translation>
    </message>
    <message>
        <source>Write paths in place of applyTo.</source>
        <translation>Schreiben Sie paths statt applyTo.</translation>
    </message>
    <message>
        <source>{agent} tries patterns on absolute paths and takes ! literally, so {detail} matches no file here.</source>
        <translation>{agent} prüft Muster an absoluten Pfaden und nimmt ! wörtlich, daher passt {detail} hier auf keine Datei.</translation>
    </message>
    <message>
        <source>Write the pattern without a leading ./, / or !.</source>
        <translation>Schreiben Sie das Muster ohne führendes ./, / oder !.</translation>
    </message>
    <message>
        <source>{agent} tries patterns on absolute paths and takes ! literally, so {detail} does nothing. The rule&apos;s other patterns work.</source>
        <translation>{agent} prüft Muster an absoluten Pfaden und nimmt ! wörtlich, daher ist {detail} wirkungslos. Die übrigen Muster der Regel funktionieren.</translation>
    </message>
    <message>
        <source>{detail} is off</source>
        <translation>{detail} ist aus</translation>
    </message>
    <message>
        <source>The setting {detail} in {cause} is off, so the model is only told of this rule.</source>
        <translation>Die Einstellung {detail} in {cause} ist aus, daher wird das Modell auf diese Regel nur hingewiesen.</translation>
    </message>
    <message>
        <source>Change {detail} in {cause}.</source>
        <translation>Ändern Sie {detail} in {cause}.</translation>
    </message>
    <message>
        <source>neither true nor false</source>
        <translation>weder true noch false</translation>
    </message>
    <message>
        <source>Line {line} of {cause} gives it a value that is neither true nor false.</source>
        <translation>Zeile {line} von {cause} setzt einen Wert, der weder true noch false ist.</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>Schreiben Sie true oder false ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>chat.useAgentsMdFile is off</source>
        <translation>chat.useAgentsMdFile ist aus</translation>
    </message>
    <message>
        <source>It has no effect while chat.useAgentsMdFile is off.</source>
        <translation>Die Einstellung ist wirkungslos, solange chat.useAgentsMdFile aus ist.</translation>
    </message>
    <message>
        <source>Turn on chat.useAgentsMdFile.</source>
        <translation>Schalten Sie chat.useAgentsMdFile ein.</translation>
    </message>
    <message>
        <source>VS Code promises no order for these files. The opened file stands for one that is attached to the request.</source>
        <translation>VS Code sichert für diese Dateien keine Reihenfolge zu. Die geöffnete Datei steht für eine, die der Anfrage anhängt.</translation>
    </message>
    <message>
        <source>A settings file is malformed and is left out here. VS Code may still apply a part of it.</source>
        <translation>Eine Einstellungsdatei ist fehlerhaft und wird hier ausgelassen. VS Code wendet womöglich trotzdem einen Teil davon an.</translation>
    </message>
    <message>
        <source>above the open folder</source>
        <translation>oberhalb des geöffneten Ordners</translation>
    </message>
    <message>
        <source>{agent} looks no higher than {cause}, the folder that is open.</source>
        <translation>{agent} sucht nicht oberhalb des geöffneten Ordners {cause}.</translation>
    </message>
    <message>
        <source>Open the repository root, or turn on chat.useCustomizationsInParentRepositories.</source>
        <translation>Öffnen Sie den Stammordner, oder schalten Sie chat.useCustomizationsInParentRepositories ein.</translation>
    </message>
    <message>
        <source>no trusted repository above</source>
        <translation>kein vertrauenswürdiges Repository darüber</translation>
    </message>
    <message>
        <source>Looking upwards from {cause}, {agent} finds no trusted repository with a .git folder below the home folder.</source>
        <translation>Von {cause} aufwärts findet {agent} unterhalb des Home-Ordners kein vertrauenswürdiges Repository mit einem Ordner .git.</translation>
    </message>
    <message>
        <source>Trust the repository root, or run git init there.</source>
        <translation>Stufen Sie den Stammordner als vertrauenswürdig ein, oder führen Sie dort git init aus.</translation>
    </message>
    <message>
        <source>nested files are off</source>
        <translation>verschachtelte Dateien sind aus</translation>
    </message>
    <message>
        <source>{agent} reads no AGENTS.md below the open folder, since chat.useNestedAgentsMdFiles is off.</source>
        <translation>{agent} liest keine AGENTS.md unterhalb des geöffneten Ordners, weil chat.useNestedAgentsMdFiles aus ist.</translation>
    </message>
    <message>
        <source>Turn on chat.useNestedAgentsMdFiles in .vscode/settings.json, or write a rule with applyTo.</source>
        <translation>Schalten Sie chat.useNestedAgentsMdFiles in .vscode/settings.json ein, oder schreiben Sie eine Regel mit applyTo.</translation>
    </message>
    <message>
        <source>{agent} tells the model where this nested AGENTS.md is, but does not send its text.</source>
        <translation>{agent} teilt dem Modell mit, wo diese verschachtelte AGENTS.md liegt, sendet aber nicht ihren Text.</translation>
    </message>
    <message>
        <source>To have it sent, write a rule with applyTo.</source>
        <translation>Damit er gesendet wird, schreiben Sie eine Regel mit applyTo.</translation>
    </message>
    <message>
        <source>the search leaves it out</source>
        <translation>von der Suche ausgelassen</translation>
    </message>
    <message>
        <source>The editor&apos;s file search passes over it: files.exclude, search.exclude or git ignores it, or it is in a linked folder.</source>
        <translation>Die Dateisuche des Editors übergeht die Datei: files.exclude, search.exclude oder Git ignoriert sie, oder sie liegt in einem verlinkten Ordner.</translation>
    </message>
    <message>
        <source>in a nested .github</source>
        <translation>in verschachteltem .github</translation>
    </message>
    <message>
        <source>{agent} reads no .github folder below the folder that is open.</source>
        <translation>{agent} liest .github nicht in Unterordnern des geöffneten Ordners.</translation>
    </message>
    <message>
        <source>Make it a rule in the open folder&apos;s .github/instructions, with an applyTo for this folder.</source>
        <translation>Machen Sie daraus eine Regel in .github/instructions des geöffneten Ordners, mit einem applyTo für diesen Ordner.</translation>
    </message>
    <message>
        <source>linked from {cause}</source>
        <translation>verlinkt in {cause}</translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it.</source>
        <translation>Zeile {line} von {cause} verlinkt die Datei.</translation>
    </message>
    <message>
        <source>linked, but links are off</source>
        <translation>verlinkt, aber Links sind aus</translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but chat.includeReferencedInstructions is off.</source>
        <translation>Zeile {line} von {cause} verlinkt die Datei, aber chat.includeReferencedInstructions ist aus.</translation>
    </message>
    <message>
        <source>Turn on chat.includeReferencedInstructions to have it attached.</source>
        <translation>Schalten Sie chat.includeReferencedInstructions ein, damit sie angehängt wird.</translation>
    </message>
    <message>
        <source>linked, but not followed</source>
        <translation>verlinkt, aber nicht verfolgt</translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but {agent} follows links only from rules and copilot-instructions.md.</source>
        <translation>Zeile {line} von {cause} verlinkt die Datei, aber {agent} folgt Links nur aus Regeln und aus copilot-instructions.md.</translation>
    </message>
    <message>
        <source>Link to it from .github/copilot-instructions.md.</source>
        <translation>Verlinken Sie sie in .github/copilot-instructions.md.</translation>
    </message>
    <message>
        <source>linked, but missing</source>
        <translation>verlinkt, fehlt aber</translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but there is no such file.</source>
        <translation>Zeile {line} von {cause} verlinkt die Datei, aber sie existiert nicht.</translation>
    </message>
    <message>
        <source>Correct the link.</source>
        <translation>Korrigieren Sie den Link.</translation>
    </message>
    <message>
        <source>This user cannot list the folder, so nothing in it was audited.</source>
        <translation>Dieser Benutzer kann den Ordner nicht auflisten, daher wurde nichts darin geprüft.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>{agent} gets no instructions here: it reads neither this file nor any other.</source>
        <translation>{agent} erhält hier keine Anweisungen und liest weder diese noch eine andere Datei.</translation>
    </message>
    <message>
        <source>Add {detail}, as a link to this file or with the text that {agent} needs.</source>
        <translation>Legen Sie {detail} an, als Link auf diese Datei oder mit dem Text, den {agent} braucht.</translation>
    </message>
    <message>
        <source>Add the line &quot;read: {file}&quot; to .aider.conf.yml.</source>
        <translation>Ergänzen Sie die Zeile &quot;read: {file}&quot; in .aider.conf.yml.</translation>
    </message>
    <message>
        <source>{agent} gets {cause} in its place, while other agents get this file. The two hold different text.</source>
        <translation>{agent} erhält stattdessen {cause}, andere Agenten dagegen diese Datei. Die beiden enthalten verschiedenen Text.</translation>
    </message>
    <message>
        <source>Keep the shared text in AGENTS.md. Make {cause} a link to it, or begin that with the line @AGENTS.md.</source>
        <translation>Halten Sie den gemeinsamen Text in AGENTS.md. Machen Sie {cause} zu einem Link darauf, oder setzen Sie dort an den Anfang die Zeile @AGENTS.md.</translation>
    </message>
    <message>
        <source>As {agent} reads them, its globs ({detail}) match no file in the repository.</source>
        <translation>So wie {agent} sie liest, passen die Globs der Regel ({detail}) auf keine Datei im Repository.</translation>
    </message>
    <message>
        <source>Correct the globs, or delete the rule if its files are gone.</source>
        <translation>Korrigieren Sie die Globs, oder löschen Sie die Regel, wenn es ihre Dateien nicht mehr gibt.</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, but agents read UTF-8, so they get garbled text or none.</source>
        <translation>Die Datei ist als UTF-16 gespeichert. Agenten lesen aber UTF-8 und erhalten daher verstümmelten oder gar keinen Text.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Line {line} holds bytes that are not valid UTF-8, so agents do not get it as written.</source>
        <translation>Zeile {line} enthält Bytes, die kein gültiges UTF-8 sind, daher erhalten Agenten sie verändert.</translation>
    </message>
    <message>
        <source>Line {line} holds the invisible character {detail}, so the model reads other text than a reviewer sees.</source>
        <translation>Zeile {line} enthält das unsichtbare Zeichen {detail}; das Modell liest also anderen Text, als ein Reviewer sieht.</translation>
    </message>
    <message>
        <source>Remove the direction and tag characters, and find out who added them.</source>
        <translation>Entfernen Sie die Richtungs- und Tag-Zeichen, und klären Sie, wer sie eingefügt hat.</translation>
    </message>
    <message>
        <source>It holds only the name {detail}, as a link does after a Windows checkout. Agents get that name, not the text.</source>
        <translation>Die Datei enthält nur den Namen {detail}, wie ein Link nach einem Checkout unter Windows. Agenten erhalten diesen Namen statt des Textes.</translation>
    </message>
    <message>
        <source>Restore the link (git&apos;s core.symlinks must be true), or replace the name with the import @{detail}.</source>
        <translation>Stellen Sie den Link wieder her (core.symlinks muss in Git true sein), oder ersetzen Sie den Namen durch den Import @{detail}.</translation>
    </message>
    <message>
        <source>Git tracks it, so everyone gets this file, whose name is meant for one person&apos;s changes.</source>
        <translation>Git versioniert diese Datei, also erhalten sie alle, obwohl ihr Name für persönliche Anpassungen gedacht ist.</translation>
    </message>
    <message>
        <source>Move what the team needs into the shared file. Untrack this one, and add it to .gitignore.</source>
        <translation>Verschieben Sie, was das Team braucht, in die gemeinsame Datei. Nehmen Sie diese aus der Versionierung und in .gitignore auf.</translation>
    </message>
    <message>
        <source>With this file, the instructions fill {detail}% of what {agent} allows for all of them together.</source>
        <translation>Mit dieser Datei belegen die Anweisungen {detail}% dessen, was {agent} für alle zusammen erlaubt.</translation>
    </message>
    <message>
        <source>It fills {detail}% of what {agent} allows for one file.</source>
        <translation>Die Datei belegt {detail}% dessen, was {agent} für eine Datei erlaubt.</translation>
    </message>
    <message>
        <source>Shorten or split it before you add more.</source>
        <translation>Kürzen oder teilen Sie sie, bevor Sie mehr hinzufügen.</translation>
    </message>
    <message>
        <source>It has the same text as {cause}, and {agent} sends both.</source>
        <translation>Die Datei hat denselben Text wie {cause}, und {agent} sendet beide.</translation>
    </message>
    <message>
        <source>Keep the text in one file. If another agent needs the second name, make that a link.</source>
        <translation>Halten Sie den Text in einer einzigen Datei. Braucht ein anderer Agent den zweiten Namen, machen Sie daraus einen Link.</translation>
    </message>
    <message>
        <source>{agent} reaches it a second time, through {cause}, and sends it again.</source>
        <translation>{agent} erreicht die Datei über {cause} ein zweites Mal und sendet sie erneut.</translation>
    </message>
    <message>
        <source>Remove the import or the link, unless another agent needs it.</source>
        <translation>Entfernen Sie den Import oder Link, sofern ihn kein anderer Agent braucht.</translation>
    </message>
    <message>
        <source>It links to a file that is no part of the repository, so the text differs from one machine to the next.</source>
        <translation>Der Link führt zu einer Datei, die nicht zum Repository gehört; der Text ist daher je nach Rechner verschieden.</translation>
    </message>
    <message>
        <source>Commit the text, or remove the link.</source>
        <translation>Checken Sie den Text ein, oder entfernen Sie den Link.</translation>
    </message>
    <message>
        <source>It pulls in a file that is no part of the repository, so the text differs from one machine to the next.</source>
        <translation>Hier wird eine Datei eingebunden, die nicht zum Repository gehört; der Text ist daher je nach Rechner verschieden.</translation>
    </message>
    <message>
        <source>Commit the text, or name that file in your own user files instead.</source>
        <translation>Checken Sie den Text ein, oder nennen Sie die Datei stattdessen in Ihren eigenen Benutzerdateien.</translation>
    </message>
    <message>
        <source>{agent} sends it for you, but a clean clone does not have it.</source>
        <translation>{agent} sendet die Datei bei Ihnen, aber in einem frischen Klon fehlt sie.</translation>
    </message>
    <message>
        <source>If the team needs this text, commit it.</source>
        <translation>Wenn das Team diesen Text braucht, checken Sie ihn ein.</translation>
    </message>
    <message>
        <source>It sets {detail} for you, which changes what {agent} sends. A clean clone does not have it.</source>
        <translation>Die Datei setzt bei Ihnen {detail} und ändert so, was {agent} sendet. In einem frischen Klon fehlt sie.</translation>
    </message>
    <message>
        <source>If the team needs this setting, put it in the project&apos;s settings.</source>
        <translation>Wenn das Team diese Einstellung braucht, übernehmen Sie sie in die Projekteinstellungen.</translation>
    </message>
    <message>
        <source>It looks like instructions, but {agent} does not read a file of this name in this place.</source>
        <translation>Das sieht nach Anweisungen aus, aber {agent} liest an diesem Ort keine Datei dieses Namens.</translation>
    </message>
    <message>
        <source>Rename it to {detail}.</source>
        <translation>Benennen Sie die Datei in {detail} um.</translation>
    </message>
    <message>
        <source>Move its text into {detail}.</source>
        <translation>Verschieben Sie den Text nach {detail}.</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>übernommen</translation>
    </message>
    <message>
        <source>{agent} picks it up.</source>
        <translation>{agent} übernimmt den Eintrag.</translation>
    </message>
    <message>
        <source>waits on trust</source>
        <translation>wartet auf Vertrauen</translation>
    </message>
    <message>
        <source>{agent} picks it up only in a trusted folder.</source>
        <translation>{agent} übernimmt den Eintrag nur in einem vertrauenswürdigen Ordner.</translation>
    </message>
    <message>
        <source>{agent} picks it up only if skills.trusted_project_dirs lists the repository.</source>
        <translation>{agent} übernimmt den Eintrag nur, wenn skills.trusted_project_dirs das Repository nennt.</translation>
    </message>
    <message>
        <source>Add the repository to that list in config.yaml.</source>
        <translation>Ergänzen Sie das Repository in dieser Liste in config.yaml.</translation>
    </message>
    <message>
        <source>{detail} voids its file</source>
        <translation>{detail} macht die Datei ungültig</translation>
    </message>
    <message>
        <source>{detail} has the wrong type, so {agent} ignores all of {cause}.</source>
        <translation>{detail} hat den falschen Typ, daher ignoriert {agent} {cause} vollständig.</translation>
    </message>
    <message>
        <source>Correct {detail} in {cause}.</source>
        <translation>Korrigieren Sie {detail} in {cause}.</translation>
    </message>
    <message>
        <source>waits on approval</source>
        <translation>wartet auf Genehmigung</translation>
    </message>
    <message>
        <source>{agent} asks before it uses a server from {file}.</source>
        <translation>{agent} fragt nach, bevor ein Server aus {file} verwendet wird.</translation>
    </message>
    <message>
        <source>Approve the server in {agent}.</source>
        <translation>Genehmigen Sie den Server in {agent}.</translation>
    </message>
    <message>
        <source>turned down in {cause}</source>
        <translation>in {cause} abgelehnt</translation>
    </message>
    <message>
        <source>disabledMcpjsonServers in {cause} lists it.</source>
        <translation>disabledMcpjsonServers in {cause} nennt den Server.</translation>
    </message>
    <message>
        <source>Take it off that list.</source>
        <translation>Streichen Sie ihn aus dieser Liste.</translation>
    </message>
    <message>
        <source>{cause} hides its file</source>
        <translation>{cause} verdeckt die Datei</translation>
    </message>
    <message>
        <source>{agent} reads {cause}, and then nothing of {file}.</source>
        <translation>{agent} liest {cause} und dann nichts aus {file}.</translation>
    </message>
    <message>
        <source>Move the entry to {cause}.</source>
        <translation>Verschieben Sie den Eintrag nach {cause}.</translation>
    </message>
    <message>
        <source>needs {detail}</source>
        <translation>braucht {detail}</translation>
    </message>
    <message>
        <source>{agent} picks it up only if the setting {detail} is on.</source>
        <translation>{agent} übernimmt den Eintrag nur, wenn {detail} eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Turn on {detail}.</source>
        <translation>Schalten Sie {detail} ein.</translation>
    </message>
    <message>
        <source>{agent} skips a SKILL.md that has no frontmatter.</source>
        <translation>{agent} überspringt eine SKILL.md ohne Frontmatter.</translation>
    </message>
    <message>
        <source>Begin the file with a name and a description between two lines of ---.</source>
        <translation>Beginnen Sie die Datei mit name und description zwischen zwei Zeilen aus ---.</translation>
    </message>
    <message>
        <source>too large to list</source>
        <translation>zu groß zum Auflisten</translation>
    </message>
    <message>
        <source>{file} holds more than Precedent looks through, so this list is incomplete.</source>
        <translation>{file} enthält mehr, als Precedent durchsieht, daher ist diese Liste unvollständig.</translation>
    </message>
    <message>
        <source>{cause} has the same name, and {agent} takes that one.</source>
        <translation>{cause} hat denselben Namen, und {agent} nimmt jenen Eintrag.</translation>
    </message>
    <message>
        <source>Rename or remove one of the two.</source>
        <translation>Benennen Sie einen der beiden um, oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>merged under {cause}</source>
        <translation>mit {cause} zusammengeführt</translation>
    </message>
    <message>
        <source>{agent} merges it key by key with the entry in {cause}, which wins where both have a key.</source>
        <translation>{agent} führt den Eintrag Schlüssel für Schlüssel mit dem in {cause} zusammen, der bei gleichen Schlüsseln gewinnt.</translation>
    </message>
    <message>
        <source>the same file as {cause}</source>
        <translation>dieselbe Datei wie {cause}</translation>
    </message>
    <message>
        <source>This file is already picked up as {cause}.</source>
        <translation>Diese Datei wird bereits als {cause} übernommen.</translation>
    </message>
    <message>
        <source>listed beside {cause}</source>
        <translation>neben {cause} aufgeführt</translation>
    </message>
    <message>
        <source>{cause} has the same name, and {agent} lists both.</source>
        <translation>{cause} hat denselben Namen, und {agent} führt beide auf.</translation>
    </message>
    <message>
        <source>clashes; chance decides</source>
        <translation>Konflikt; der Zufall entscheidet</translation>
    </message>
    <message>
        <source>{cause} has the same name. {agent} keeps whichever it finishes reading last.</source>
        <translation>{cause} hat denselben Namen. {agent} behält den Eintrag, der zuletzt fertig gelesen ist.</translation>
    </message>
    <message>
        <source>clashes; winner not documented</source>
        <translation>Konflikt; Vorrang nicht dokumentiert</translation>
    </message>
    <message>
        <source>{cause} has the same name. Which of them {agent} takes is not documented.</source>
        <translation>{cause} hat denselben Namen. Welchen Eintrag {agent} nimmt, ist nicht dokumentiert.</translation>
    </message>
    <message>
        <source>Those built into {agent} are not listed.</source>
        <translation>Was in {agent} eingebaut ist, wird nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Those that plugins bring are not listed.</source>
        <translation>Was Plugins mitbringen, wird nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Commands count as skills. Managed skills and plugins are not listed.</source>
        <translation>Befehle zählen als Skills. Verwaltete Skills und Plugins werden nicht aufgeführt.</translation>
    </message>
    <message>
        <source>A hook that is not managed runs only after you have reviewed it.</source>
        <translation>Ein nicht verwalteter Hook läuft erst, nachdem Sie ihn geprüft haben.</translation>
    </message>
    <message>
        <source>A team&apos;s hooks are not on disk, and are not listed.</source>
        <translation>Die Hooks eines Teams liegen nicht auf dem Datenträger und werden nicht aufgeführt.</translation>
    </message>
    <message>
        <source>A server may add instructions of its own, which no file shows.</source>
        <translation>Ein Server kann eigene Anweisungen ergänzen, die in keiner Datei stehen.</translation>
    </message>
    <message>
        <source>The layout of skills.json is not documented, so what it adds is not listed.</source>
        <translation>Der Aufbau von skills.json ist nicht dokumentiert; was die Datei ergänzt, wird daher nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Each of these is for one custom agent. Servers in the repository&apos;s settings on GitHub are not on disk, and are not listed.</source>
        <translation>Jeder Eintrag gilt für einen benutzerdefinierten Agenten. Server aus den Repository-Einstellungen auf GitHub liegen nicht auf dem Datenträger und werden nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Builds differ on whether .agents comes first. Skills of plugins and extensions are not listed.</source>
        <translation>Ob .agents vorgeht, hängt vom Build ab. Skills aus Plugins und Erweiterungen werden nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Those that skills.urls fetches are not listed.</source>
        <translation>Was skills.urls abruft, wird nicht aufgeführt.</translation>
    </message>
    <message>
        <source>{agent} has plugins in place of hooks. One can rewrite the prompt.</source>
        <translation>{agent} hat Plugins statt Hooks. Ein Plugin kann den Prompt umschreiben.</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>gesendet</translation>
    </message>
    <message>
        <source>{agent} reads it.</source>
        <translation>{agent} liest die Datei.</translation>
    </message>
    <message>
        <source>imported by {cause}</source>
        <translation>importiert von {cause}</translation>
    </message>
    <message>
        <source>{cause} imports it.</source>
        <translation>{cause} importiert die Datei.</translation>
    </message>
    <message>
        <source>matches {detail}</source>
        <translation>passt zu {detail}</translation>
    </message>
    <message>
        <source>The file being worked on matches {detail}.</source>
        <translation>Die bearbeitete Datei passt zu {detail}.</translation>
    </message>
    <message>
        <source>{agent} cuts it at its limit of {detail}.</source>
        <translation>{agent} kürzt die Datei am Limit von {detail}.</translation>
    </message>
    <message>
        <source>cut with {cause}</source>
        <translation>mit {cause} gekürzt</translation>
    </message>
    <message>
        <source>It is imported into {cause}, which {agent} cuts at its limit.</source>
        <translation>Die Datei wird in {cause} importiert, und diese kürzt {agent} am Limit.</translation>
    </message>
    <message>
        <source>Shorten this file or {cause}.</source>
        <translation>Kürzen Sie diese Datei oder {cause}.</translation>
    </message>
    <message>
        <source>same text as {cause}</source>
        <translation>gleicher Text wie {cause}</translation>
    </message>
    <message>
        <source>The same text is sent as {cause}.</source>
        <translation>Derselbe Text wird als {cause} gesendet.</translation>
    </message>
    <message>
        <source>sent as {cause}</source>
        <translation>als {cause} gesendet</translation>
    </message>
    <message>
        <source>This file is sent as {cause}.</source>
        <translation>Diese Datei wird als {cause} gesendet.</translation>
    </message>
    <message>
        <source>offered to the model</source>
        <translation>dem Modell angeboten</translation>
    </message>
    <message>
        <source>The model is told of it and may ask for its text.</source>
        <translation>Das Modell erfährt von der Datei und kann ihren Text anfordern.</translation>
    </message>
    <message>
        <source>It loads when {agent} works on a file that matches {detail}.</source>
        <translation>Wird geladen, wenn {agent} an einer zu {detail} passenden Datei arbeitet.</translation>
    </message>
    <message>
        <source>waits for a mention</source>
        <translation>wartet auf Erwähnung</translation>
    </message>
    <message>
        <source>It loads only when the user mentions it.</source>
        <translation>Wird nur geladen, wenn der Benutzer die Datei erwähnt.</translation>
    </message>
    <message>
        <source>waits for a file there</source>
        <translation>wartet auf eine Datei dort</translation>
    </message>
    <message>
        <source>It loads when {agent} reads a file in or below its folder.</source>
        <translation>Wird geladen, wenn {agent} eine Datei in ihrem Ordner oder darunter liest.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>It holds no text that {agent} would send.</source>
        <translation>Die Datei enthält keinen Text, den {agent} senden würde.</translation>
    </message>
    <message>
        <source>Write something in it, or delete it.</source>
        <translation>Schreiben Sie etwas hinein, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>broken link</source>
        <translation>defekter Link</translation>
    </message>
    <message>
        <source>It is a link to {detail}, which does not exist.</source>
        <translation>Das Linkziel {detail} existiert nicht.</translation>
    </message>
    <message>
        <source>Point the link at an existing file.</source>
        <translation>Richten Sie den Link auf eine vorhandene Datei.</translation>
    </message>
    <message>
        <source>link loop</source>
        <translation>Linkschleife</translation>
    </message>
    <message>
        <source>It is a link that never reaches a file.</source>
        <translation>Der Link erreicht nie eine Datei.</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>keine reguläre Datei</translation>
    </message>
    <message>
        <source>It is a folder, a pipe or a device, not a regular file.</source>
        <translation>Dies ist ein Ordner, eine Pipe oder ein Gerät, keine reguläre Datei.</translation>
    </message>
    <message>
        <source>Replace it with a file.</source>
        <translation>Ersetzen Sie den Eintrag durch eine Datei.</translation>
    </message>
    <message>
        <source>This user cannot read it.</source>
        <translation>Dieser Benutzer kann die Datei nicht lesen.</translation>
    </message>
    <message>
        <source>not valid UTF-8</source>
        <translation>kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>It is not valid UTF-8, so {agent} leaves it out.</source>
        <translation>Die Datei ist kein gültiges UTF-8, daher lässt {agent} sie aus.</translation>
    </message>
    <message>
        <source>It takes the prompt past Precedent&apos;s limit of 64 MiB or 10,000 imports, so it is left out here. {agent} may still try to send it.</source>
        <translation>Mit dieser Datei überschreitet der Prompt Precedents Limit von 64 MiB oder 10.000 Importen, daher fehlt sie hier. {agent} versucht womöglich trotzdem, sie zu senden.</translation>
    </message>
    <message>
        <source>Shorten the files, or import less.</source>
        <translation>Kürzen Sie die Dateien, oder importieren Sie weniger.</translation>
    </message>
    <message>
        <source>override beside it</source>
        <translation>Override daneben</translation>
    </message>
    <message>
        <source>{agent} reads {cause} in its place.</source>
        <translation>{agent} liest stattdessen {cause}.</translation>
    </message>
    <message>
        <source>Merge the two files, or delete or rename {cause}.</source>
        <translation>Führen Sie die Dateien zusammen, oder löschen Sie {cause} oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>an empty file hides it</source>
        <translation>von leerer Datei verdeckt</translation>
    </message>
    <message>
        <source>{agent} takes {cause} in its place, although that file is empty.</source>
        <translation>{agent} nimmt stattdessen {cause}, obwohl diese Datei leer ist.</translation>
    </message>
    <message>
        <source>Delete {cause}.</source>
        <translation>Löschen Sie {cause}.</translation>
    </message>
    <message>
        <source>{agent} takes one file from a folder, and {cause} comes first.</source>
        <translation>{agent} nimmt nur eine Datei je Ordner, und {cause} geht vor.</translation>
    </message>
    <message>
        <source>above the project root</source>
        <translation>oberhalb des Projektstamms</translation>
    </message>
    <message>
        <source>{agent} looks no higher than {cause}.</source>
        <translation>{agent} sucht nicht oberhalb von {cause}.</translation>
    </message>
    <message>
        <source>Copy or link its text into {cause}.</source>
        <translation>Kopieren oder verlinken Sie den Text nach {cause}.</translation>
    </message>
    <message>
        <source>below the launch folder</source>
        <translation>unterhalb des Startordners</translation>
    </message>
    <message>
        <source>{agent} loads nothing from below the folder in which it is launched.</source>
        <translation>{agent} lädt nichts aus Ordnern unterhalb des Startordners.</translation>
    </message>
    <message>
        <source>Launch it in this file&apos;s folder, or move the text up.</source>
        <translation>Starten Sie den Agenten im Ordner dieser Datei, oder verschieben Sie den Text nach oben.</translation>
    </message>
    <message>
        <source>{detail} turns it off</source>
        <translation>{detail} schaltet sie ab</translation>
    </message>
    <message>
        <source>The setting {detail} in {cause} turns it off.</source>
        <translation>Die Einstellung {detail} in {cause} schaltet die Datei ab.</translation>
    </message>
    <message>
        <source>The environment variable {detail} turns it off.</source>
        <translation>Die Umgebungsvariable {detail} schaltet die Datei ab.</translation>
    </message>
    <message>
        <source>Unset {detail}.</source>
        <translation>Entfernen Sie die Variable {detail}.</translation>
    </message>
    <message>
        <source>{detail} points elsewhere</source>
        <translation>{detail} verweist woandershin</translation>
    </message>
    <message>
        <source>The environment variable {detail} sends {agent} to another folder.</source>
        <translation>Die Umgebungsvariable {detail} verweist {agent} auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Move the file there, or unset {detail}.</source>
        <translation>Verschieben Sie die Datei dorthin, oder entfernen Sie die Variable {detail}.</translation>
    </message>
    <message>
        <source>{agent} reads no project files in a folder that is not trusted.</source>
        <translation>In einem nicht vertrauenswürdigen Ordner liest {agent} keine Projektdateien.</translation>
    </message>
    <message>
        <source>the agent does not start</source>
        <translation>der Agent startet nicht</translation>
    </message>
    <message>
        <source>{agent} does not start, because of {detail}.</source>
        <translation>{agent} startet wegen {detail} nicht.</translation>
    </message>
    <message>
        <source>Correct {detail}.</source>
        <translation>Korrigieren Sie {detail}.</translation>
    </message>
    <message>
        <source>imported, but missing</source>
        <translation>importiert, fehlt aber</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but there is no such file.</source>
        <translation>Zeile {line} von {cause} importiert die Datei, aber sie existiert nicht.</translation>
    </message>
    <message>
        <source>Correct the path. If it is not meant as an import, put it in backticks.</source>
        <translation>Korrigieren Sie den Pfad. Ist kein Import gemeint, setzen Sie ihn in Backticks.</translation>
    </message>
    <message>
        <source>circular import</source>
        <translation>zirkulärer Import</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it again while it is still being imported.</source>
        <translation>Zeile {line} von {cause} importiert die Datei erneut, während ihr Import noch läuft.</translation>
    </message>
    <message>
        <source>Remove that import.</source>
        <translation>Entfernen Sie diesen Import.</translation>
    </message>
    <message>
        <source>imported too deep</source>
        <translation>zu tief importiert</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} follows imports only {detail} levels deep.</source>
        <translation>Zeile {line} von {cause} importiert die Datei, aber {agent} folgt Importen nur {detail} Ebenen tief.</translation>
    </message>
    <message>
        <source>Import it from a file nearer the top.</source>
        <translation>Importieren Sie sie in einer Datei weiter oben in der Kette.</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the area that {agent} allows.</source>
        <translation>Zeile {line} von {cause} importiert die Datei von außerhalb des Bereichs, den {agent} erlaubt.</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>nie gelesen</translation>
    </message>
    <message>
        <source>{agent} does not read a file of this name in this place.</source>
        <translation>{agent} liest an diesem Ort keine Datei dieses Namens.</translation>
    </message>
    <message>
        <source>To share its text, put it in a file that {agent} reads.</source>
        <translation>Um den Text zu teilen, schreiben Sie ihn in eine Datei, die {agent} liest.</translation>
    </message>
    <message>
        <source>Its name or place is close to that of an instruction file, but {agent} does not read it.</source>
        <translation>Name oder Ort ähnelt dem einer Anweisungsdatei, aber {agent} liest die Datei nicht.</translation>
    </message>
    <message>
        <source>Rename or move it.</source>
        <translation>Benennen Sie sie um, oder verschieben Sie sie.</translation>
    </message>
    <message>
        <source>malformed</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>{cause} is malformed at line {line}: {detail}</source>
        <translation>{cause} ist in Zeile {line} fehlerhaft: {detail}</translation>
    </message>
    <message>
        <source>Line {line} of {cause} gives {detail} a value that {agent} rejects.</source>
        <translation>Zeile {line} von {cause} gibt {detail} einen Wert, den {agent} ablehnt.</translation>
    </message>
    <message>
        <source>{agent} applies {cause} only in a trusted folder.</source>
        <translation>{agent} wendet {cause} nur in einem vertrauenswürdigen Ordner an.</translation>
    </message>
    <message>
        <source>not read from here</source>
        <translation>von hier nicht gelesen</translation>
    </message>
    <message>
        <source>Launched here, {agent} does not read {cause}.</source>
        <translation>Hier gestartet, liest {agent} {cause} nicht.</translation>
    </message>
    <message>
        <source>Repeat the setting in a file that it reads from here.</source>
        <translation>Wiederholen Sie die Einstellung in einer Datei, die von hier aus gelesen wird.</translation>
    </message>
    <message>
        <source>not a project setting</source>
        <translation>keine Projekteinstellung</translation>
    </message>
    <message>
        <source>{agent} ignores this key in a project&apos;s settings.</source>
        <translation>{agent} ignoriert diesen Schlüssel in Projekteinstellungen.</translation>
    </message>
    <message>
        <source>Set it in your user settings.</source>
        <translation>Setzen Sie ihn in Ihren Benutzereinstellungen.</translation>
    </message>
    <message>
        <source>{cause} overrides it</source>
        <translation>von {cause} überschrieben</translation>
    </message>
    <message>
        <source>The value in {cause} replaces it.</source>
        <translation>Der Wert in {cause} ersetzt diesen.</translation>
    </message>
    <message>
        <source>{agent} rejects the value of the environment variable {detail}.</source>
        <translation>{agent} lehnt den Wert der Umgebungsvariablen {detail} ab.</translation>
    </message>
    <message>
        <source>Correct or unset {detail}.</source>
        <translation>Korrigieren oder entfernen Sie die Variable {detail}.</translation>
    </message>
    <message>
        <source>It holds only the name {detail}, as a link does after a Windows checkout. Agents find no folder here.</source>
        <translation>Die Datei enthält nur den Namen {detail}, wie ein Link nach einem Checkout unter Windows. Agenten finden hier keinen Ordner.</translation>
    </message>
    <message>
        <source>Restore the link (git&apos;s core.symlinks must be true), or copy the folder.</source>
        <translation>Stellen Sie den Link wieder her (core.symlinks muss in Git true sein), oder kopieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>loses to {cause}</source>
        <translation>unterliegt {cause}</translation>
    </message>
    <message>
        <source>It holds more than Precedent&apos;s limit of 20,000 entries or 256 levels, so the rest are left out here. {agent} may still read them.</source>
        <translation>Der Ordner überschreitet Precedents Limit von 20.000 Einträgen oder 256 Ebenen, daher fehlt der Rest hier. {agent} liest ihn womöglich trotzdem.</translation>
    </message>
    <message>
        <source>The folder&apos;s path is past Precedent&apos;s limit of 4,096 bytes, so nothing in it was audited.</source>
        <translation>Der Pfad des Ordners überschreitet Precedents Limit von 4.096 Bytes, daher wurde nichts darin geprüft.</translation>
    </message>
    <message>
        <source>Shorten the names, or nest the folders less deeply.</source>
        <translation>Kürzen Sie die Namen, oder verschachteln Sie die Ordner weniger tief.</translation>
    </message>
    <message>
        <source>not in its read option</source>
        <translation>nicht in der Option read</translation>
    </message>
    <message>
        <source>Let the option &quot;read&quot; name only the instruction files.</source>
        <translation>Nennen Sie in der Option „read“ nur die Anweisungsdateien.</translation>
    </message>
    <message>
        <source>its paths never match</source>
        <translation>paths trifft nie zu</translation>
    </message>
    <message>
        <source>It is past Precedent&apos;s limit of 32 MiB for a file, or of 128 MiB for all large files, so it is left out here. {agent} may still try to send it.</source>
        <translation>Die Datei überschreitet Precedents Limit von 32 MiB je Datei oder 128 MiB für alle großen Dateien und fehlt daher hier. {agent} versucht womöglich trotzdem, sie zu senden.</translation>
    </message>
    <message>
        <source>Those that an administrator sets are not listed.</source>
        <translation>Was die Administration vorgibt, wird nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Whether a .mcp.json outside the project&apos;s root counts is not documented.</source>
        <translation>Ob eine .mcp.json außerhalb der Projektwurzel zählt, ist nicht dokumentiert.</translation>
    </message>
    <message>
        <source>Those in the hooks folder run only in the gateway. A script in config.yaml runs only after you have approved it.</source>
        <translation>Hooks im Ordner hooks laufen nur im Gateway. Ein Skript in config.yaml läuft erst nach Ihrer Freigabe.</translation>
    </message>
    <message>
        <source>What OPENCODE_CONFIG_CONTENT adds or changes is not listed.</source>
        <translation>Was OPENCODE_CONFIG_CONTENT hinzufügt oder ändert, wird nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Rename it to end in .md, and give its frontmatter a trigger.</source>
        <translation>Lassen Sie den Namen auf .md enden, und geben Sie im Frontmatter einen trigger an.</translation>
    </message>
    <message>
        <source>Give each AGENTS.md a CLAUDE.md beside it: a link to it, or a file that begins with @AGENTS.md. Or set Project instructions to claude-md-and-agents-md in /config.</source>
        <translation>Legen Sie neben jede AGENTS.md eine CLAUDE.md: einen Link auf sie oder eine Datei, die mit @AGENTS.md beginnt. Oder stellen Sie in /config „Project instructions“ auf claude-md-and-agents-md.</translation>
    </message>
    <message>
        <source>{cause} is a link that never reaches a file. Launched beside it, {agent} crashes.</source>
        <translation>{cause} ist ein Link, der nie bei einer Datei ankommt. In diesem Ordner gestartet, stürzt {agent} ab.</translation>
    </message>
    <message>
        <source>Add a GEMINI.md with the line @{detail}, or list that name under context.fileName in .gemini/settings.json.</source>
        <translation>Legen Sie eine GEMINI.md mit der Zeile @{detail} an, oder nennen Sie diesen Namen in .gemini/settings.json unter context.fileName.</translation>
    </message>
    <message>
        <source>{agent} gets instructions from elsewhere, but never reads this folder&apos;s AGENTS.md.</source>
        <translation>{agent} erhält Anweisungen von anderswo, liest aber nie die AGENTS.md dieses Ordners.</translation>
    </message>
    <message>
        <source>Put a GEMINI.md with the line @AGENTS.md beside each.</source>
        <translation>Legen Sie neben jede eine GEMINI.md mit der Zeile @AGENTS.md.</translation>
    </message>
    <message>
        <source>Name the file in the settings that {agent} reads in that folder.</source>
        <translation>Nennen Sie die Datei in den Einstellungen, die {agent} in diesem Ordner liest.</translation>
    </message>
    <message>
        <source>Shorten {cause}, the largest of them, before you add more.</source>
        <translation>Kürzen Sie {cause}, die größte dieser Dateien, bevor Sie mehr hinzufügen.</translation>
    </message>
    <message>
        <source>{agent} does not list a skill whose frontmatter has no {detail}.</source>
        <translation>{agent} führt keinen Skill auf, in dessen Frontmatter {detail} fehlt.</translation>
    </message>
    <message>
        <source>begins with a BOM</source>
        <translation>beginnt mit einer BOM</translation>
    </message>
    <message>
        <source>{agent} finds no frontmatter after a byte order mark, and so skips the skill.</source>
        <translation>{agent} findet hinter einer Byte Order Mark kein Frontmatter und überspringt den Skill daher.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without a byte order mark.</source>
        <translation>Speichern Sie die Datei als UTF-8 ohne Byte Order Mark.</translation>
    </message>
    <message>
        <source>{agent} skips a skill whose frontmatter is not valid YAML.</source>
        <translation>{agent} überspringt einen Skill, dessen Frontmatter kein gültiges YAML ist.</translation>
    </message>
    <message>
        <source>Give each key once, and put quotes around a value that holds a colon or a bracket.</source>
        <translation>Geben Sie jeden Schlüssel nur einmal an, und setzen Sie Werte mit Doppelpunkt oder Klammer in Anführungszeichen.</translation>
    </message>
    <message>
        <source>{detail} is too long</source>
        <translation>{detail} ist zu lang</translation>
    </message>
    <message>
        <source>{agent} skips a skill whose {detail} is this long.</source>
        <translation>{agent} überspringt einen Skill, bei dem {detail} so lang ist.</translation>
    </message>
    <message>
        <source>Keep the name within 64 characters, and the description within 1,024.</source>
        <translation>Begrenzen Sie name auf 64 Zeichen und description auf 1.024.</translation>
    </message>
    <message>
        <source>name is not allowed</source>
        <translation>name ist unzulässig</translation>
    </message>
    <message>
        <source>{agent} skips a skill whose name has a character that it does not allow.</source>
        <translation>{agent} überspringt einen Skill, dessen Name ein unzulässiges Zeichen enthält.</translation>
    </message>
    <message>
        <source>Use only ASCII letters, digits and hyphens in the name.</source>
        <translation>Verwenden Sie im Namen nur ASCII-Buchstaben, Ziffern und Bindestriche.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
</context>
<context>
    <name>RepositoryTour</name>
    <message numerus="yes">
        <source>This is a clean clone of %1. At its root, there are instructions for %n agent(s). Each badge counts the files that an agent gets.</source>
        <translation>
            <numerusform>Dies ist ein frischer Klon von %1. Im Stammordner gibt es Anweisungen für %n Agenten. Jede Marke zählt die Dateien, die ein Agent erhält.</numerusform>
            <numerusform>Dies ist ein frischer Klon von %1. Im Stammordner gibt es Anweisungen für %n Agenten. Jede Marke zählt die Dateien, die ein Agent erhält.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, %2 and %3 get different instructions. The table says which files, and why.</source>
        <translation>In %1 erhalten %2 und %3 verschiedene Anweisungen. Die Tabelle nennt die Dateien und die Gründe.</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <comment>where a finding is, its title, and its message</comment>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>The audit finds nothing wrong for these agents.</source>
        <translation>Das Audit findet für diese Agenten nichts zu beanstanden.</translation>
    </message>
    <message>
        <source>Findings lists all that the audit found, each with its fix: %1.</source>
        <translation>Unter „Befunde“ steht alles, was das Audit gefunden hat, jeweils mit Abhilfe: %1.</translation>
    </message>
    <message>
        <source>Looking for the places that are worth a visit…</source>
        <translation>Sehenswerte Stellen werden gesucht…</translation>
    </message>
    <message>
        <source>This repository</source>
        <translation>Dieses Repository</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Precedent never writes into the repository. Choose a folder outside it.</source>
        <translation>Precedent schreibt nie in das Repository. Wählen Sie einen Ordner außerhalb.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>%1 belongs to git, and a what-if leaves it alone.</source>
        <translation>%1 gehört zu Git und bleibt in einem Szenario unangetastet.</translation>
    </message>
    <message>
        <source>%1 may hold secrets, so it is never shown or changed.</source>
        <translation>%1 kann Geheimnisse enthalten und wird daher nie angezeigt oder geändert.</translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation>So kann keine Datei heißen.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>%1 is neither an instruction file nor an agent&apos;s config.</source>
        <translation>%1 ist weder eine Anweisungsdatei noch die Konfiguration eines Agenten.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>A what-if edits files of up to %1.</source>
        <translation>In einem Szenario lassen sich Dateien bis %1 bearbeiten.</translation>
    </message>
    <message>
        <source>%1 is already there.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is personal, and under that name its text would be the repository&apos;s. Remove it instead.</source>
        <translation>%1 ist persönlich, und unter diesem Namen würde der Text zum Repository gehören. Entfernen Sie die Datei stattdessen.</translation>
    </message>
    <message>
        <source>%1 may hold secrets, which under that name could be shown. Remove it instead.</source>
        <translation>%1 kann Geheimnisse enthalten, die unter diesem Namen sichtbar werden könnten. Entfernen Sie die Datei stattdessen.</translation>
    </message>
    <message>
        <source>The size of %1 is %2, and a what-if edits files of up to %3.</source>
        <translation>%1 ist %2 groß; ein Szenario bearbeitet Dateien bis %3.</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>[personal text of %1, hidden]</source>
        <translation>[persönlicher Text von %1, verborgen]</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %Ln more line(s)</source>
        <translation>
            <numerusform>⋯ %Ln weitere Zeile</numerusform>
            <numerusform>⋯ %Ln weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is too long to show here. Copy the prompt, or open the file.</source>
        <translation>Der Rest ist zu lang für diese Ansicht. Kopieren Sie den Prompt, oder öffnen Sie die Datei.</translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>(hidden)</source>
        <translation>(verborgen)</translation>
    </message>
    <message>
        <source>from the environment</source>
        <translation>aus der Umgebung</translation>
    </message>
    <message>
        <source>from %1, line %2</source>
        <translation>aus %1, Zeile %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>When it works in %1</source>
        <translation>Bei der Arbeit in %1</translation>
    </message>
    <message>
        <source>When it reads %1</source>
        <translation>Beim Lesen von %1</translation>
    </message>
    <message>
        <source>%1 gets no instructions here. Add a file that it reads, or use What if to try one.</source>
        <translation>%1 erhält hier keine Anweisungen. Legen Sie eine Datei an, die der Agent liest, oder probieren Sie es mit „Was wäre, wenn“ aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) may load later</source>
        <translation>
            <numerusform>%n Datei wird eventuell später geladen</numerusform>
            <numerusform>%n Dateien werden eventuell später geladen</numerusform>
        </translation>
    </message>
    <message>
        <source>Loaded when %1 reads a file further down: %2</source>
        <translation>Geladen, wenn %1 weiter unten eine Datei liest: %2</translation>
    </message>
    <message>
        <source>Never read by %1 here: %2</source>
        <translation>Von %1 hier nie gelesen: %2</translation>
    </message>
    <message>
        <source>personal · text hidden, click to show</source>
        <translation>persönlich · verborgen, zum Anzeigen klicken</translation>
    </message>
    <message>
        <source>personal</source>
        <translation>persönlich</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>verworfen: %1</translation>
    </message>
    <message>
        <source>%L1 of %2 sent</source>
        <translation>%L1 von %2 gesendet</translation>
    </message>
    <message>
        <source>%1 Fix: %2</source>
        <translation>%1 Abhilfe: %2</translation>
    </message>
    <message>
        <source>%1 Its description: %2</source>
        <translation>%1 Beschreibung: %2</translation>
    </message>
    <message>
        <source>Only the first %L1 files are shown. &quot;precedent prompt&quot; lists them all.</source>
        <translation>Nur die ersten %L1 Dateien werden angezeigt. „precedent prompt“ listet alle auf.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 lost from here</source>
        <translation>%1: ab hier %2 verloren</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) behind this answer</source>
        <translation>
            <numerusform>%n Einstellung hinter diesem Ergebnis</numerusform>
            <numerusform>%n Einstellungen hinter diesem Ergebnis</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>Ignoriert: %1</translation>
    </message>
    <message>
        <source>%1 leaves out, from line %2:</source>
        <translation>%1 lässt ab Zeile %2 aus:</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 ist eine Datei, kein Ordner.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Der Ordner %1 existiert nicht.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>TeamConfigReader</name>
    <message>
        <source>It must be a readable file of this repository.</source>
        <translation>Es muss eine lesbare Datei dieses Repositorys sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. Use agents or [[accept]].</source>
        <translation>„%1“ ist hier kein Schlüssel. Verwenden Sie agents oder [[accept]].</translation>
    </message>
    <message>
        <source>agents must be a list of ids, such as [&quot;claude-code&quot;, &quot;codex&quot;].</source>
        <translation>agents muss eine Liste von IDs sein, etwa [&quot;claude-code&quot;, &quot;codex&quot;].</translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;. The ids are: %2.</source>
        <translation>Es gibt keinen Agenten „%1“. Die IDs sind: %2.</translation>
    </message>
    <message>
        <source>Write each accepted finding under [[accept]], with two pairs of brackets.</source>
        <translation>Schreiben Sie jeden akzeptierten Befund unter [[accept]], mit doppelten Klammern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. Use id, path and reason.</source>
        <translation>„%1“ ist hier kein Schlüssel. Verwenden Sie id, path und reason.</translation>
    </message>
    <message>
        <source>There is no check &quot;%1&quot;. Each finding shows its id.</source>
        <translation>Es gibt keine Prüfung „%1“. Jeder Befund zeigt seine ID.</translation>
    </message>
    <message>
        <source>This glob is too long, or has too many braces.</source>
        <translation>Dieser Glob ist zu lang oder hat zu viele geschweifte Klammern.</translation>
    </message>
    <message>
        <source>[[accept]] needs %1, as text in quotes.</source>
        <translation>[[accept]] braucht %1 als Text in Anführungszeichen.</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message>
        <source>“Closest wins” means different things</source>
        <translation>„Die nächste gewinnt“ heißt nicht überall dasselbe</translation>
    </message>
    <message>
        <source>Three AGENTS.md files lie on the way to services/api. By the convention the closest one wins, and the other two do not count.</source>
        <translation>Auf dem Weg zu services/api liegen drei Dateien namens AGENTS.md. Nach der Konvention gewinnt die nächstgelegene; die beiden anderen zählen nicht.</translation>
    </message>
    <message>
        <source>Codex sends all three, from the root down. Here “closest wins” only means that it comes last.</source>
        <translation>Codex sendet alle drei, vom Stammordner abwärts. „Die nächste gewinnt“ heißt hier nur, dass sie zuletzt kommt.</translation>
    </message>
    <message>
        <source>opencode sends the same three in the opposite order: the closest comes first, and the root’s last.</source>
        <translation>opencode sendet dieselben drei in umgekehrter Reihenfolge: die nächstgelegene zuerst, die des Stammordners zuletzt.</translation>
    </message>
    <message>
        <source>Claude Code sends all three too, but only as a fallback, because it finds no CLAUDE.md on the way.</source>
        <translation>Auch Claude Code sendet alle drei, aber nur ersatzweise, weil auf dem Weg keine CLAUDE.md liegt.</translation>
    </message>
    <message>
        <source>Gemini CLI sends none of them. Unless it is told otherwise, it looks only for GEMINI.md.</source>
        <translation>Gemini CLI sendet keine davon. Ohne andere Vorgabe sucht es nur nach GEMINI.md.</translation>
    </message>
    <message>
        <source>Aider searches for nothing. Its config names “AGENTS.md”, which it takes from the launch folder, so it gets just that one.</source>
        <translation>Aider sucht gar nicht. Seine Konfiguration nennt „AGENTS.md“; die nimmt es aus dem Startordner und erhält so nur diese eine.</translation>
    </message>
    <message>
        <source>One folder, and anything from no file to three. The badges count them, and Compare shows what one agent gets that another does not.</source>
        <translation>Ein Ordner, und alles von keiner Datei bis zu dreien. Die Marken zählen sie, und der Vergleich zeigt, was ein Agent erhält und ein anderer nicht.</translation>
    </message>
    <message>
        <source>The override lab</source>
        <translation>Das Override-Labor</translation>
    </message>
    <message>
        <source>Launched at the root, Codex gets one file: the root’s AGENTS.md. The number in its badge says so.</source>
        <translation>Im Stammordner gestartet, erhält Codex eine Datei: die dortige AGENTS.md. Das zeigt die Zahl in seiner Marke.</translation>
    </message>
    <message>
        <source>Launched in packages/ui, it also gets that folder’s AGENTS.md. A filled badge marks the folder where something begins.</source>
        <translation>In packages/ui gestartet, erhält es auch die AGENTS.md dieses Ordners. Eine gefüllte Marke kennzeichnet den Ordner, in dem etwas beginnt.</translation>
    </message>
    <message>
        <source>Add an AGENTS.override.md. Codex takes it instead of its neighbour, and keeps the root’s file. The other two agents ignore it.</source>
        <translation>Eine AGENTS.override.md kommt hinzu. Codex nimmt sie statt der Nachbardatei und behält die des Stammordners. Die beiden anderen Agenten ignorieren sie.</translation>
    </message>
    <message>
        <source>Empty the override. It now says nothing, but it still hides its neighbour: Codex is left with the root’s file alone.</source>
        <translation>Der Override wird geleert. Er sagt nichts mehr, verdeckt aber weiter die Nachbardatei: Codex bleibt nur die Datei des Stammordners.</translation>
    </message>
    <message>
        <source>Rename it to AGENTS.old.md, and the folder’s AGENTS.md is back. It is the name that hides the neighbour, not the text.</source>
        <translation>In AGENTS.old.md umbenannt, gibt er die AGENTS.md des Ordners wieder frei. Der Name verdeckt die Nachbardatei, nicht der Text.</translation>
    </message>
    <message>
        <source>The 32 KiB cliff</source>
        <translation>Die 32-KiB-Klippe</translation>
    </message>
    <message>
        <source>In Codex, all files from the root down share 32 KiB. While the root’s AGENTS.md is young, they fill less than half of it.</source>
        <translation>In Codex teilen sich alle Dateien vom Stammordner abwärts 32 KiB. Solange die oberste AGENTS.md noch jung ist, belegen sie weniger als die Hälfte.</translation>
    </message>
    <message>
        <source>Every team adds its advice to the root file. Watch the gauge: three quarters are gone.</source>
        <translation>Jedes Team ergänzt die oberste Datei um seine Ratschläge. Achten Sie auf die Füllanzeige: Drei Viertel sind belegt.</translation>
    </message>
    <message>
        <source>Someone pastes three guides into the root file. It stays whole: the deepest file is cut, in the middle of a line. The model is not told.</source>
        <translation>Jemand fügt drei Leitfäden in die oberste Datei ein. Sie bleibt ganz: Gekürzt wird die tiefste Datei, mitten in einer Zeile. Das Modell erfährt davon nichts.</translation>
    </message>
    <message>
        <source>One more guide, and the API’s own file is gone altogether. The cut has moved up to services. Claude Code and Cursor lose nothing.</source>
        <translation>Noch ein Leitfaden, und die Datei der API fehlt ganz. Die Kürzung ist hinauf zu services gewandert. Claude Code und Cursor verlieren nichts.</translation>
    </message>
    <message>
        <source>Shorten the root file, or raise the limit in .codex/config.toml as here. That setting counts only for those who trust the project.</source>
        <translation>Kürzen Sie die oberste Datei, oder erhöhen Sie wie hier das Limit in .codex/config.toml. Diese Einstellung gilt nur für alle, die dem Projekt vertrauen.</translation>
    </message>
    <message>
        <source>One personal file turns AGENTS.md off</source>
        <translation>Eine persönliche Datei schaltet AGENTS.md ab</translation>
    </message>
    <message>
        <source>The team writes AGENTS.md files. Claude Code gets all three, after your own file from the home folder.</source>
        <translation>Das Team schreibt Dateien namens AGENTS.md. Claude Code erhält alle drei, nach Ihrer eigenen Datei aus dem Home-Ordner.</translation>
    </message>
    <message>
        <source>You add one private note, CLAUDE.local.md, at the root. Claude Code now has a file of its own, and drops all three of the team’s.</source>
        <translation>Sie legen im Stammordner eine private Notiz an: CLAUDE.local.md. Claude Code hat nun eine eigene Datei und verwirft alle drei des Teams.</translation>
    </message>
    <message>
        <source>Before and after: you gain a short note, and lose over 30,000 bytes of the team’s instructions.</source>
        <translation>Vorher und nachher: Sie gewinnen eine kurze Notiz und verlieren über 30.000 Bytes an Anweisungen des Teams.</translation>
    </message>
    <message>
        <source>Your colleagues cannot see why, since git ignores your note. With personal files switched off, as on their machines, all three still load.</source>
        <translation>Ihr Team sieht den Grund nicht, denn Git ignoriert Ihre Notiz. Ohne persönliche Dateien, wie auf den Rechnern der anderen, werden weiter alle drei geladen.</translation>
    </message>
    <message>
        <source>The cure is yours too: in Claude Code’s /config, set Project instructions to claude-md-and-agents-md. Then it sends both kinds.</source>
        <translation>Auch die Abhilfe liegt bei Ihnen: Stellen Sie in /config von Claude Code „Project instructions“ auf claude-md-and-agents-md. Dann sendet es beide Arten.</translation>
    </message>
    <message>
        <source>The file that the planner never sees</source>
        <translation>Die Datei, die beim Planen fehlt</translation>
    </message>
    <message>
        <source>The API’s own file says “never remove a field”. Launched in services/api, all three agents get that rule at the start.</source>
        <translation>In der Datei der API steht „never remove a field“. In services/api gestartet, erhalten alle drei Agenten diese Regel von Anfang an.</translation>
    </message>
    <message>
        <source>But people often launch at the root and ask for a plan. At that moment, none of the three has the rule.</source>
        <translation>Oft startet man aber im Stammordner und bittet um einen Plan. In diesem Moment kennt keiner der drei die Regel.</translation>
    </message>
    <message>
        <source>Claude Code gets it once it reads a file in services/api. By then the plan may be made.</source>
        <translation>Claude Code erhält sie, sobald es eine Datei in services/api liest. Bis dahin steht der Plan vielleicht schon.</translation>
    </message>
    <message>
        <source>Codex is never sent it, even while it works there: the model is only asked to look for such files. Antigravity misses it too.</source>
        <translation>Codex erhält sie nie, auch nicht bei der Arbeit dort: Das Modell wird nur gebeten, nach solchen Dateien zu suchen. Auch Antigravity entgeht sie.</translation>
    </message>
    <message>
        <source>So launch in the package, or put what a plan depends on in the root file, as here. Now all three have it from the start.</source>
        <translation>Starten Sie also im Paket, oder schreiben Sie wie hier in die oberste Datei, wovon ein Plan abhängt. Nun kennen alle drei die Regel von Anfang an.</translation>
    </message>
    <message>
        <source>A safety rule in the wrong folder</source>
        <translation>Eine Sicherheitsregel im falschen Ordner</translation>
    </message>
    <message>
        <source>“Never run a migration against production” stands in infra/AGENTS.md. The tree now traces that sentence: in infra, every agent gets it.</source>
        <translation>„Never run a migration against production“ steht in infra/AGENTS.md. Der Baum verfolgt jetzt diesen Satz: In infra erhält ihn jeder Agent.</translation>
    </message>
    <message>
        <source>But the migrations are in services/api, and there no agent ever sees the rule.</source>
        <translation>Die Migrationen liegen aber in services/api, und dort sieht kein Agent je die Regel.</translation>
    </message>
    <message>
        <source>Copy the sentence to the root’s AGENTS.md, and it reaches all four agents in services/api.</source>
        <translation>In die AGENTS.md des Stammordners kopiert, erreicht der Satz in services/api alle vier Agenten.</translation>
    </message>
    <message>
        <source>The API’s own file still says “Apply pending migrations yourself”. Codex sends both sentences, and that one comes last.</source>
        <translation>In der Datei der API steht weiterhin „Apply pending migrations yourself“. Codex sendet beide Sätze, und dieser kommt zuletzt.</translation>
    </message>
    <message>
        <source>In opencode the safety rule comes last. That is word order, not enforcement: what must never happen needs a permission or a hook.</source>
        <translation>In opencode kommt die Sicherheitsregel zuletzt. Das ist Reihenfolge, kein Zwang: Was nie geschehen darf, braucht eine Berechtigungsregel oder einen Hook.</translation>
    </message>
    <message>
        <source>A year later the files for services/api still fit, with less than 2 KiB to spare. Next door in payments, Codex already cuts one.</source>
        <translation>Ein Jahr später passen die Dateien für services/api noch, mit weniger als 2 KiB Reserve. Nebenan in payments kürzt Codex schon eine.</translation>
    </message>
</context>
<context>
    <name>TreeCommand</name>
    <message>
        <source>Numbers count the files sent. [ ] begins here, ✂ cut by a limit, ⊘ loses a file, … more loads later, – reads nothing</source>
        <translation>Zahlen zählen die gesendeten Dateien. [ ] beginnt hier, ✂ durch Limit gekürzt, ⊘ verliert eine Datei, … lädt später mehr, – liest nichts</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>WhatIfDialogs</name>
    <message>
        <source>Add a File</source>
        <translation>Datei hinzufügen</translation>
    </message>
    <message>
        <source>Name of the new file in %1:</source>
        <translation>Name der neuen Datei in %1:</translation>
    </message>
    <message>
        <source>Rename a File</source>
        <translation>Datei umbenennen</translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation>Neuer Name für %1:</translation>
    </message>
    <message>
        <source>Personal files never go into a patch. Left out: %1.</source>
        <translation>Persönliche Dateien kommen nie in einen Patch. Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>No file of the repository differs, so there is no patch to save.</source>
        <translation>Keine Datei des Repositorys ist geändert, daher gibt es keinen Patch zu speichern.</translation>
    </message>
    <message>
        <source>Save as Patch</source>
        <translation>Als Patch speichern</translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff)</source>
        <translation>Patches (*.patch *.diff)</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>The what-if has changes that are not saved.</source>
        <translation>Das Szenario enthält ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>&amp;Save as Patch…</source>
        <translation>Als Patch &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Usual names</source>
        <translation>Übliche Namen</translation>
    </message>
</context>
<context>
    <name>WhatIfSetup</name>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn…</translation>
    </message>
    <message>
        <source>Try a Fix</source>
        <translation>Abhilfe ausprobieren</translation>
    </message>
    <message>
        <source>The patch is saved. Run git apply on it at the top of the repository.</source>
        <translation>Der Patch ist gespeichert. Wenden Sie ihn im Stammordner des Repositorys mit git apply an.</translation>
    </message>
    <message>
        <source>The repository is still being scanned.</source>
        <translation>Das Repository wird noch eingelesen.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%n file(s) whole</source>
        <translation>
            <numerusform>%n Datei ganz</numerusform>
            <numerusform>%n Dateien ganz</numerusform>
        </translation>
    </message>
    <message>
        <source>no instructions</source>
        <translation>keine Anweisungen</translation>
    </message>
    <message numerus="yes">
        <source>%n cut</source>
        <translation>
            <numerusform>%n gekürzt</numerusform>
            <numerusform>%n gekürzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <translation>
            <numerusform>%n verworfen</numerusform>
            <numerusform>%n verworfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n offered</source>
        <translation>
            <numerusform>%n angeboten</numerusform>
            <numerusform>%n angeboten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n for later</source>
        <translation>
            <numerusform>%n für später</numerusform>
            <numerusform>%n für später</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%L1 B</source>
        <translation>%L1 B</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>gekürzt</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>geladen</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>angeboten</translation>
    </message>
    <message>
        <source>later</source>
        <translation>später</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>ungelesen</translation>
    </message>
    <message>
        <source>(hidden)</source>
        <translation>(verborgen)</translation>
    </message>
    <message>
        <source>%1 does not start in %2.</source>
        <translation>%1 startet in %2 nicht.</translation>
    </message>
    <message>
        <source>%1 in %2, reading %3: %4.</source>
        <translation>%1 in %2, beim Lesen von %3: %4.</translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation>%1 in %2: %3.</translation>
    </message>
    <message>
        <source>%1 in %2, working in %3: %4.</source>
        <translation>%1 in %2, bei der Arbeit in %3: %4.</translation>
    </message>
    <message>
        <source>recorded from version %1</source>
        <translation>aufgezeichnet mit Version %1</translation>
    </message>
    <message>
        <source>from the source, %1</source>
        <translation>laut Quelltext, %1</translation>
    </message>
    <message>
        <source>from the docs, %1</source>
        <translation>laut Dokumentation, %1</translation>
    </message>
    <message>
        <source>approximate · %1</source>
        <translation>angenähert · %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>precedent::AboutDialog</name>
    <message>
        <source>About Precedent</source>
        <translation>Über Precedent</translation>
    </message>
    <message>
        <source>Shows which instructions each coding agent gets in each folder of a repository.</source>
        <translation>Zeigt, welche Anweisungen jeder Coding-Agent in jedem Ordner eines Repositorys erhält.</translation>
    </message>
    <message>
        <source>Running on Qt %1.</source>
        <translation>Läuft mit Qt %1.</translation>
    </message>
</context>
<context>
    <name>precedent::AssumptionBar</name>
    <message>
        <source>the folder is trusted</source>
        <translation>Ordner vertrauenswürdig</translation>
    </message>
    <message>
        <source>external imports are approved</source>
        <translation>externe Importe genehmigt</translation>
    </message>
    <message>
        <source>The model&apos;s window</source>
        <translation>Kontextfenster des Modells</translation>
    </message>
    <message>
        <source>a model with %L1 tokens</source>
        <translation>Modell mit %L1 Tokens</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to what the agents&apos; own config files say</source>
        <translation>Zurück zu dem, was die Konfigurationsdateien der Agenten vorgeben</translation>
    </message>
    <message>
        <source>Assuming:</source>
        <translation>Annahme:</translation>
    </message>
</context>
<context>
    <name>precedent::Auditor</name>
    <message>
        <source>This repository has no instruction files. An AGENTS.md at its root is the usual start.</source>
        <translation>Dieses Repository hat keine Anweisungsdateien. Üblicherweise beginnt man mit einer AGENTS.md im Stammordner.</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>Audit läuft…</translation>
    </message>
    <message>
        <source>The scan was stopped before it ended. Press F5 to scan and audit.</source>
        <translation>Das Einlesen wurde abgebrochen. F5 liest neu ein und startet das Audit.</translation>
    </message>
</context>
<context>
    <name>precedent::ComparePanel</name>
    <message>
        <source>What each side does with each file</source>
        <translation>Was jede Seite mit jeder Datei macht</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>&amp;Vorheriger Unterschied</translation>
    </message>
    <message>
        <source>↑ Prev</source>
        <translation>↑ Zurück</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>&amp;Nächster Unterschied</translation>
    </message>
    <message>
        <source>↓ Next</source>
        <translation>↓ Weiter</translation>
    </message>
    <message>
        <source>S&amp;wap Sides</source>
        <translation>Seiten &amp;tauschen</translation>
    </message>
    <message>
        <source>Hide &amp;Delimiters</source>
        <translation>&amp;Rahmentext ausblenden</translation>
    </message>
    <message>
        <source>Agent on the left</source>
        <translation>Linker Agent</translation>
    </message>
    <message>
        <source>Agent on the right</source>
        <translation>Rechter Agent</translation>
    </message>
    <message>
        <source>Hide delimiters</source>
        <translation>Ohne Rahmen</translation>
    </message>
    <message>
        <source>Compare only the files&apos; text, without what each agent writes around it</source>
        <translation>Nur den Text der Dateien vergleichen, ohne das, was jeder Agent darum herum schreibt</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher/nachher</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>precedent::DiffFilesModel</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>precedent::DiffView</name>
    <message>
        <source>The two texts side by side</source>
        <translation>Beide Texte nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All on This Side</source>
        <translation>&amp;Alles auf dieser Seite auswählen</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>Alles a&amp;ufklappen</translation>
    </message>
</context>
<context>
    <name>precedent::ErrorStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>precedent::ExtrasModel</name>
    <message>
        <source>none found</source>
        <translation>nichts gefunden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>precedent::ExtrasPanel</name>
    <message>
        <source>Assume that the folder is trusted</source>
        <translation>Ordner als vertrauenswürdig annehmen</translation>
    </message>
    <message>
        <source>Skills, hooks and MCP servers</source>
        <translation>Skills, Hooks und MCP-Server</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>precedent::FilesModel</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>precedent::FilesPanel</name>
    <message>
        <source>Numbers count folders. A dashed edge: lost in other folders. Double-click a cell for an example.</source>
        <translation>Zahl: Ordner. Gestrichelt: in anderen Ordnern verloren. Doppelklick zeigt ein Beispiel.</translation>
    </message>
    <message>
        <source>Filter files</source>
        <translation>Dateien filtern</translation>
    </message>
    <message>
        <source>Instruction files</source>
        <translation>Anweisungsdateien</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln file(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Datei</numerusform>
            <numerusform>%L1 von %Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>No path holds this text.</source>
        <translation>Kein Pfad enthält diesen Text.</translation>
    </message>
    <message>
        <source>A dashed edge: lost in other folders. Hover over a cell for its numbers, or double-click it for an example.</source>
        <translation>Gestrichelt: in anderen Ordnern verloren. Die Zahlen stehen im Tooltip, Doppelklick zeigt ein Beispiel.</translation>
    </message>
</context>
<context>
    <name>precedent::FindingDetails</name>
    <message>
        <source>Try this fix</source>
        <translation>Abhilfe ausprobieren</translation>
    </message>
    <message>
        <source>The id by which .precedent.toml can accept this finding</source>
        <translation>Die ID, mit der .precedent.toml diesen Befund akzeptieren kann</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Akzeptiert: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Show what %1 gets</source>
        <translation>Zeigen, was %1 erhält</translation>
    </message>
</context>
<context>
    <name>precedent::FindingsPanel</name>
    <message>
        <source>Use the team&apos;s agents</source>
        <translation>Agenten des Teams</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Choose the agents that .precedent.toml names, as the command does</source>
        <translation>Die in .precedent.toml genannten Agenten wählen, wie es der Befehl tut</translation>
    </message>
    <message>
        <source>%1 Until that is corrected, the file is ignored.</source>
        <translation>%1 Bis zur Korrektur wird die Datei ignoriert.</translation>
    </message>
    <message>
        <source>Finding %L1 of %L2: %3 (%4)</source>
        <translation>Befund %L1 von %L2: %3 (%4)</translation>
    </message>
    <message>
        <source>The audit finds no launch in which these agents lose instructions.</source>
        <translation>Das Audit findet keinen Start, bei dem diese Agenten Anweisungen verlieren.</translation>
    </message>
    <message>
        <source>Every finding is accepted in .precedent.toml.</source>
        <translation>Jeder Befund ist in .precedent.toml akzeptiert.</translation>
    </message>
</context>
<context>
    <name>precedent::GaugeWidget</name>
    <message>
        <source>Tokens are an estimate: one for every four bytes.</source>
        <translation>Tokens sind geschätzt: eines je vier Bytes.</translation>
    </message>
</context>
<context>
    <name>precedent::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>changed by the what-if</source>
        <translation>im Szenario geändert</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>A file has badges only if it holds the phrase.</source>
        <translation>Eine Datei hat nur Marken, wenn sie den Wortlaut enthält.</translation>
    </message>
</context>
<context>
    <name>precedent::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Agents</source>
        <translation>Ag&amp;enten</translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation>&amp;Prompt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Skills, hooks, MCP</source>
        <translation>Skills, Hooks, MCP</translation>
    </message>
    <message>
        <source>%1 (sample)</source>
        <translation>%1 (Beispiel)</translation>
    </message>
</context>
<context>
    <name>precedent::ManualView</name>
    <message>
        <source>Manual page</source>
        <translation>Handbuchseite</translation>
    </message>
    <message>
        <source>Precedent opens no web pages. The address is now on the clipboard: %1</source>
        <translation>Precedent öffnet keine Webseiten. Die Adresse liegt jetzt in der Zwischenablage: %1</translation>
    </message>
    <message>
        <source>%1 is not a page of this manual.</source>
        <translation>%1 ist keine Seite dieses Handbuchs.</translation>
    </message>
</context>
<context>
    <name>precedent::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>precedent::OccurrenceBar</name>
    <message>
        <source>All ▾</source>
        <translation>Alle ▾</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 gehen</translation>
    </message>
    <message>
        <source>The marks in the tree lead to the other files.</source>
        <translation>Die Markierungen im Baum führen zu den übrigen Dateien.</translation>
    </message>
</context>
<context>
    <name>precedent::Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Large type on the whole screen, with nothing personal (F11)</source>
        <translation>Vollbild mit großer Schrift, ohne Persönliches (F11)</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>Stop presenting (F11 or Esc)</source>
        <translation>Präsentation beenden (F11 oder Esc)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
</context>
<context>
    <name>precedent::PromptPanel</name>
    <message>
        <source>&amp;Copy the Exact Prompt</source>
        <translation>Exakten Prompt &amp;kopieren</translation>
    </message>
    <message>
        <source>Copied %1, personal text included.</source>
        <translation>%1 kopiert, samt persönlichem Text.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>&amp;Open the Source File</source>
        <translation>&amp;Quelldatei öffnen</translation>
    </message>
    <message>
        <source>&amp;Find in Prompt…</source>
        <translation>Im Prompt &amp;suchen…</translation>
    </message>
    <message>
        <source>Show Every &amp;Line</source>
        <translation>Alle &amp;Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Show the Exact &amp;Text, with Delimiters</source>
        <translation>Exakten &amp;Text mit Rahmentext anzeigen</translation>
    </message>
    <message>
        <source>View ▾</source>
        <translation>Ansicht ▾</translation>
    </message>
    <message>
        <source>Find in the prompt</source>
        <translation>Im Prompt suchen</translation>
    </message>
    <message>
        <source>Find in the prompt: Enter goes to the next, Esc closes</source>
        <translation>Im Prompt suchen: Eingabetaste sucht weiter, Esc schließt</translation>
    </message>
    <message>
        <source>Not found in the text that is shown.</source>
        <translation>Im angezeigten Text nicht gefunden.</translation>
    </message>
    <message>
        <source>That file is not on the disk.</source>
        <translation>Diese Datei liegt nicht auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Click in a file of the prompt first.</source>
        <translation>Klicken Sie zuerst in eine Datei des Prompts.</translation>
    </message>
    <message>
        <source>No program is set up to open %1.</source>
        <translation>Zum Öffnen von %1 ist kein Programm eingerichtet.</translation>
    </message>
    <message>
        <source>Trace This Sentence</source>
        <translation>Diesen Satz verfolgen</translation>
    </message>
</context>
<context>
    <name>precedent::SheetView</name>
    <message>
        <source>The prompt, file by file</source>
        <translation>Der Prompt, Datei für Datei</translation>
    </message>
</context>
<context>
    <name>precedent::StatusLine</name>
    <message>
        <source>Scanning</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Scanning: %Ln folder(s) so far</source>
        <translation>
            <numerusform>Einlesen: bisher %Ln Ordner</numerusform>
            <numerusform>Einlesen: bisher %Ln Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln Ordner</numerusform>
            <numerusform>%Ln Ordner</numerusform>
        </translation>
    </message>
    <message>
        <source>no instruction files: add an AGENTS.md at the root, or open the sample</source>
        <translation>keine Anweisungsdateien: Legen Sie im Stammordner eine AGENTS.md an, oder öffnen Sie das Beispiel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction file(s)</source>
        <translation>
            <numerusform>%Ln Anweisungsdatei</numerusform>
            <numerusform>%Ln Anweisungsdateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation>
            <numerusform>%Ln Befund</numerusform>
            <numerusform>%Ln Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>the scan was stopped, so counts and findings are incomplete; F5 scans again</source>
        <translation>Einlesen abgebrochen, Zahlen und Befunde sind unvollständig; F5 liest neu ein</translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s) cannot be read</source>
        <translation>
            <numerusform>%Ln Ordner ist nicht lesbar</numerusform>
            <numerusform>%Ln Ordner sind nicht lesbar</numerusform>
        </translation>
    </message>
    <message>
        <source>out of file watches: some changes go unnoticed, so press F5</source>
        <translation>Dateiüberwachung ausgeschöpft: Manche Änderungen bleiben unbemerkt, drücken Sie F5</translation>
    </message>
    <message>
        <source>watching for changes</source>
        <translation>Änderungen werden überwacht</translation>
    </message>
</context>
<context>
    <name>precedent::TourGuide</name>
    <message>
        <source>&amp;Tour</source>
        <translation>&amp;Tour</translation>
    </message>
    <message>
        <source>Tour This &amp;Repository</source>
        <translation>Tour durch dieses &amp;Repository</translation>
    </message>
    <message>
        <source>&amp;End the Tour</source>
        <translation>Tour &amp;beenden</translation>
    </message>
    <message>
        <source>Tour ▾</source>
        <translation>Tour ▾</translation>
    </message>
</context>
<context>
    <name>precedent::TourStrip</name>
    <message>
        <source>← Back</source>
        <translation>← Zurück</translation>
    </message>
    <message>
        <source>Left arrow or Page Up</source>
        <translation>Pfeil links oder Bild auf</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>Weiter →</translation>
    </message>
    <message>
        <source>Right arrow or Page Down</source>
        <translation>Pfeil rechts oder Bild ab</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · Schritt %2 von %3</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>End the tour, and go back to where you were (Esc)</source>
        <translation>Die Tour beenden und zum Ausgangspunkt zurückkehren (Esc)</translation>
    </message>
</context>
<context>
    <name>precedent::TreeDelegate</name>
    <message numerus="yes">
        <source>%Ln below</source>
        <translation>
            <numerusform>%Ln darunter</numerusform>
            <numerusform>%Ln darunter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln file(s)</source>
        <translation>
            <numerusform>in %Ln Datei</numerusform>
            <numerusform>in %Ln Dateien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::TreeModel</name>
    <message numerus="yes">
        <source>%n cause(s) of lost text below.</source>
        <translation>
            <numerusform>%n Ursache für verlorenen Text weiter unten.</numerusform>
            <numerusform>%n Ursachen für verlorenen Text weiter unten.</numerusform>
        </translation>
    </message>
    <message>
        <source>this folder cannot be read</source>
        <translation>dieser Ordner ist nicht lesbar</translation>
    </message>
    <message>
        <source>ignored by git: read when opened</source>
        <translation>von Git ignoriert: wird beim Öffnen gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 gets %n file(s): %3.</source>
        <translation>
            <numerusform>%1 erhält in %2 %n Datei: %3.</numerusform>
            <numerusform>%1 erhält in %2 %n Dateien: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2: %3.</source>
        <translation>%1 und %2: %3.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message numerus="yes">
        <source>The phrase is in %n file(s) below.</source>
        <translation>
            <numerusform>Der Wortlaut steht in %n Datei darunter.</numerusform>
            <numerusform>Der Wortlaut steht in %n Dateien darunter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::TreePanel</name>
    <message>
        <source>Filter folders</source>
        <translation>Ordner filtern</translation>
    </message>
    <message>
        <source>Only folders with instructions</source>
        <translation>Nur Ordner mit Anweisungen</translation>
    </message>
    <message>
        <source>Trace a sentence</source>
        <translation>Satz verfolgen</translation>
    </message>
    <message>
        <source>Trace a sentence: type a phrase to see which agents get it</source>
        <translation>Satz verfolgen: Welche Agenten erhalten ihn?</translation>
    </message>
</context>
<context>
    <name>precedent::TreeView</name>
    <message>
        <source>Folders and what each agent gets in them</source>
        <translation>Ordner und was jeder Agent darin erhält</translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfBanner</name>
    <message>
        <source>What if</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>These changes are held in memory. Nothing on disk is touched.</source>
        <translation>Diese Änderungen bestehen nur im Arbeitsspeicher. Auf dem Datenträger ändert sich nichts.</translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s)</source>
        <translation>
            <numerusform>%n weitere Änderung</numerusform>
            <numerusform>%n weitere Änderungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfController</name>
    <message>
        <source>No repository is open.</source>
        <translation>Kein Repository ist geöffnet.</translation>
    </message>
    <message>
        <source>%1 is a personal file, and those are switched off.</source>
        <translation>%1 ist eine persönliche Datei, und diese sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>There is no experiment %1.</source>
        <translation>Es gibt kein Experiment %1.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Change an Assumption</source>
        <translation>Annahme ändern</translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfEditor</name>
    <message>
        <source>Reveal personal text</source>
        <translation>Persönlichen Text einblenden</translation>
    </message>
    <message>
        <source>The file&apos;s text in the what-if</source>
        <translation>Der Text der Datei im Szenario</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the editor and keep the changes (Esc)</source>
        <translation>Editor schließen und Änderungen behalten (Esc)</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 existiert nicht.</translation>
    </message>
    <message>
        <source>This file is personal, so its text is hidden.</source>
        <translation>Diese Datei ist persönlich, daher ist ihr Text verborgen.</translation>
    </message>
    <message>
        <source>This file has too many values that may be secret, so it is not shown.</source>
        <translation>Diese Datei enthält zu viele womöglich geheime Werte und wird daher nicht angezeigt.</translation>
    </message>
    <message>
        <source>Each %1 hides text that may be secret, and keeps it as it is.</source>
        <translation>Jedes %1 verbirgt womöglich geheimen Text und lässt ihn unverändert.</translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfMenus</name>
    <message>
        <source>&amp;What If</source>
        <translation>&amp;Szenario</translation>
    </message>
    <message>
        <source>&amp;Edit the File</source>
        <translation>Datei &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Edit An&amp;other File</source>
        <translation>&amp;Andere Datei bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Add a File…</source>
        <translation>Datei &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Em&amp;pty the File</source>
        <translation>Datei &amp;leeren</translation>
    </message>
    <message>
        <source>Re&amp;name the File…</source>
        <translation>Datei &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Re&amp;move the File</source>
        <translation>Datei &amp;entfernen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Before and After</source>
        <translation>&amp;Vorher/nachher</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher/nachher</translation>
    </message>
    <message>
        <source>&amp;Save as Patch…</source>
        <translation>Als Patch &amp;speichern…</translation>
    </message>
    <message>
        <source>Save as patch…</source>
        <translation>Als Patch speichern…</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>No file bears on this prompt</source>
        <translation>Keine Datei betrifft diesen Prompt</translation>
    </message>
    <message>
        <source>What If: &amp;Edit %1</source>
        <translation>Szenario: %1 &amp;bearbeiten</translation>
    </message>
    <message>
        <source>What If: Em&amp;pty %1</source>
        <translation>Szenario: %1 &amp;leeren</translation>
    </message>
    <message>
        <source>What If: Re&amp;name %1…</source>
        <translation>Szenario: %1 &amp;umbenennen…</translation>
    </message>
    <message>
        <source>What If: Re&amp;move %1</source>
        <translation>Szenario: %1 &amp;entfernen</translation>
    </message>
    <message>
        <source>Empty a File</source>
        <translation>Datei leeren</translation>
    </message>
    <message>
        <source>Remove a File</source>
        <translation>Datei entfernen</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <comment>an experiment, and why it does not apply</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
</TS>
