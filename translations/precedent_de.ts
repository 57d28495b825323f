<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>AuditCommand</name>
    <message>
        <source>text (the default), json, sarif or html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 on a finding this severe: error (the default), warning or never.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AuditControls</name>
    <message>
        <source>Next Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;HTML Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;SARIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AuditWords</name>
    <message>
        <source>at the root</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), from the root down</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), such as %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rests on an assumption</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln accepted</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>cut by a limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole, at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole, on working there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same text is sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits for a trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offered to the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an agent, and what it makes of a file</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It is sent in %Ln folder(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some or all of it is lost in %Ln folder(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>cut by a limit here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherits a cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses a file here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherits a loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more loads later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adds a file here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherits only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reads nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gets it later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these files holds the phrase.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message>
        <source>%1 is removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is renamed to %2 and edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is renamed to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is added, empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is emptied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is assumed to be trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>external imports are assumed to be approved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>A limit cuts or drops text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over 75% of a limit is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An override hides its neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty file hides another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preferred name hides another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A personal override is committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent gets no instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent&apos;s own file switches AGENTS.md off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A personal file changes what you get</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An imported file is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import is circular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import is too deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports need approval from subfolders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An @word is taken for an import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent does not follow an import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule can never fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent misreads the globs of a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The globs of a rule match no file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has the wrong name or place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link is broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link became a plain file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is not UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file holds invisible characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or folder cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AGENTS.md and CLAUDE.md give different text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same text is sent twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent&apos;s scanner blocks a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A config stops an agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent ignores a faulty config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting has no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting turns instructions off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file lies where an agent does not look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file comes from outside the repository</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Print the exact instructions that one agent gets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare what two agents get in one folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a badge for each folder and agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find where a repository&apos;s instructions are lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Use the built-in sample repository; DIR and PATH are then paths in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder; by default the current one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at most one folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids separated by commas, or &quot;all&quot;. The ids are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that the agent then reads, or a folder in which it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer for a clean clone on a new machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Give --agent %n time(s), with one of: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;. The ids are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>&amp;Open Repository…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a repository</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top Scanning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AGENTS.md readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n agent(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch in the &amp;Selected Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in selected folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch at the &amp;Root, Working in the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the root, working here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count &amp;Personal Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personal files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files outside the repository, and those that git ignores. Off shows a clean clone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal Personal &amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide personal text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trace a Sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Only Folders with Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unfold All Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fol&amp;d All Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing opened yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Ou&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>It adds no text of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has too many lines to be aligned and shown in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delimiters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (cut)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 · approximate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text stays the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither gets any instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they get the same text, in another order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they get the same text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they share nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>they share %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 alone reads %n</source>
        <comment>a number of files</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; </source>
        <comment>between clauses</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through the link %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>identical text</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln identical line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>[personal text, hidden]</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the text of %n file(s) differs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the text of %1 differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differs from %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiffPrinter</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (only %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also compare what each agent writes around the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the text of personal files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>Add an AGENTS.override.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a CLAUDE.local.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import AGENTS.md from CLAUDE.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise Codex&apos;s Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opt Gemini CLI in to AGENTS.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on Nested Files in VS Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve Claude Code&apos;s External Imports</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExperimentWords</name>
    <message>
        <source>%1 is malformed. Correct it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no AGENTS.md in this folder or above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is already %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already lists AGENTS.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already turns them on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No import needs approval here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>External imports are already approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are already one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already imports %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExtraWords</name>
    <message>
        <source>no skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n hook file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no MCP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n MCP server(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not support skills, hooks or MCP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 picks up %2, %3 and %4 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 has %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FindingDelegate</name>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message>
        <source>%1: %2</source>
        <comment>a file, and a sentence about it</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also affects %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headings lost: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cut begins under “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>This finding has no mechanical fix.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>This is not valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments are not allowed in this JSON file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trailing comma is not allowed in this JSON file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A byte order mark is not allowed in this JSON file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid TOML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too large for Precedent to read as settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are nested too deeply for Precedent to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many values for Precedent to read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GaugeText</name>
    <message numerus="yes">
        <source>%L1 byte(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 character(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>about %L1 token(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 past the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit for each file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 sent, %3 past the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 outside the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 past another limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Precedent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HtmlReport</name>
    <message>
        <source>Accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number counts the folders where that happens. A second mark means that the file is lost in other folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit of agent instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted by the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by Precedent %1 for a clean clone, without personal files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Commands, which need no display (each has --help):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows which instructions each coding agent gets in each folder of a repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository; by default the last one, or else the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the built-in sample repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select this folder or file of the repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Compare, against this agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one folder, or a command first. See precedent --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see precedent --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tour %1. These are the tours:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start this tour of the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in large type, on the whole screen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PatchWriter</name>
    <message>
        <source>%1 cannot be read whole, so no patch can be made for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The changes to %1 cannot be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precedent never writes into the repository. Choose a folder outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>not named in read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads only the files that it is told to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to read in .aider.conf.yml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named, but missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} is told to read it, but there is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken literally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes this for one file&apos;s name: it expands no globs or variables and splits at no comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List each file or name their folder, or use /read-only in a load file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looked up from the launch folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but {agent} looks that path up from its launch folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch {agent} in the folder of {cause}, or use an absolute path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>behind the link {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it reads a folder, {agent} does not enter a link such as {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add {cause} itself to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not sent as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} attaches an image or a PDF separately, if the model takes such input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it to text to reach every model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent, keys included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} sends this file with any keys in it. Precedent leaves its text out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make read name the instruction files alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of the files changes from one launch to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is not a file that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with a file, or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is empty, holds only comments or is not a YAML mapping, and {agent} stops at that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a setting in {cause}, or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} has a key that {agent} does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or remove line {line} of {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} replaces the setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes the whole of {detail} from {cause}, and merges nothing in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat what is needed in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a variable replaces the setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes the whole of {detail} from its environment variable, and merges nothing in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat what is needed in the variable, or unset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not read {cause}. It looks only for .aider.conf.yml, in the launch folder, the git root and the home folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the setting to .aider.conf.yml at the git root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes the brackets in the path of {cause} for a pattern, and so does not find that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the folder, or set AIDER_READ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set too late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} settles env-file before it reads {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set env-file in .aider.conf.yml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid {detail}, so {agent} leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as {detail}, or change encoding in .aider.conf.yml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precedent cannot decode {detail}, so the file is left out here. {agent} may still send it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the spelling of encoding, or use utf-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too much to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the list passes Precedent&apos;s limit of 10,000 files, 64 MiB, 64 patterns or 50,000 folders for a pattern. {agent} may still send the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name fewer files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over the budget, so only offered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The always-on files exceed 20,000 tokens (about {detail} bytes), so {agent} replaces the largest with their paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten it, or give some rules the trigger model_decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut at {detail} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} keeps the whole lines within the first {detail} bytes of a file, its includes counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it into several rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order is not documented. The user&apos;s files are shown first, then the folders from the root down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a subfolder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads only the rules that lie directly in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it up, or list it in rules.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not end in .md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads only rules whose names end in .md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} leaves it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list on line {line} of {cause} leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit that list, if you want the rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>listed, but missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it, but there is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the path. It starts at the folder that holds .agents, and ~ is not expanded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no valid plugin.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} has no valid plugin.json, so {agent} does not take it for a plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a plugin.json, saved without a byte order mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plugin disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} disables its plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable the plugin, if you want its rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named, not included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it with a plain @, for which {agent} sends the path but not the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To include its text, write @[label](path).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} drops a rule that has no frontmatter with a trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it with the line trigger: always_on between two --- lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not know the trigger {detail}, and drops the rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use always_on, model_decision, glob or manual, spelled exactly so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its trigger requires the key {detail}, which is missing or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add {detail} to the frontmatter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frontmatter is not YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML at line {line}, so {agent} probably finds no trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put quotes around a value that begins with * or holds a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manual rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manual rule needs a mention, and {agent} has no way to mention a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use it outside the editor, make its trigger model_decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may load for {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is documented to load when {agent} touches a file that matches {detail}, but users report that it never does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use always_on, or model_decision with the patterns in its description.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} switches it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads AGENTS.md only where it finds no file of its own, and it finds {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it from a CLAUDE.md beside it, or set Project instructions to claude-md-and-agents-md in /config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>claudeMdExcludes matches it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern {detail} of claudeMdExcludes in {cause} matches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow the pattern in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} is denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule {detail} of permissions.deny in {cause} matches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow the rule in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule {detail} of permissions.deny in {cause} keeps {agent} from reading the file that would bring it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the main checkout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launched in the worktree {cause}, {agent} passes over the checkout around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the file in the worktree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the top of a worktree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it reads a file under .claude/worktrees, {agent} passes over the top of that worktree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch it in the worktree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside the launch folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} attaches nothing when it reads a file outside the folder in which it is launched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch it higher up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file being read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} is reading this very file, so it does not attach it as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over 4 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} silently leaves out a file of more than 4 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NUL in an import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import on line {line} holds a NUL byte, so {agent} leaves out the whole file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the NUL byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut at 150,000 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} attaches only the first 150,000 characters of a file that it loads on a read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the file, or split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over 100,000 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} attaches only a short preview of a nested AGENTS.md, or of its import, that is over 100,000 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the limit for memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} sends at most 200 lines and 25,000 characters of MEMORY.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the index short, and move detail into other files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import needs approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the launch folder, and external imports are not approved for this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve external imports when {agent} asks, launch it higher up, or link to the file instead of importing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported from outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the launch folder. On a read, {agent} follows no such import, even with approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch it higher up, or copy the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type is not imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} does not import files with this extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it to end in .md, or import a link to it that does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>punctuation touches the import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but a bracket, a quote or punctuation touches the import, so {agent} misses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put white space on both sides of the import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linked from outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule {detail} leads here, outside the launch folder, and external imports are not approved for this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve external imports when {agent} asks, launch it higher up, or copy the rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies outside the launch folder and is reached through a link or an import. {agent} never loads such a rule on a read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it into the rules folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes a rule only if its name, and that of the file it links to, has an extension that it reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it to end in .md, in lower case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paths can match nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads paths as lines of a .gitignore, and read so, {detail} matches no file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each pattern from the project&apos;s folder, without ./, ../ or extglobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always sent: broken YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML, so {agent} ignores paths and always sends it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put each pattern in quotes, as an item of a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always sent: {detail} is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} ignores the key {detail}, and so always sends this rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the key to paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imports not followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more Markdown markup than Precedent parses, so its imports and comments are not worked out here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not know this value, and uses its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the value in /config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} matches this pattern against absolute paths, so it excludes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin it with **/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an absolute path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} ignores this folder, since its path is relative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin it with / or ~/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules of one folder come in the order in which the disk lists them, which differs between machines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading of managed instructions has not been recorded, so it is approximate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview of an oversized AGENTS.md is approximate: the real one names a file chosen at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_doc_max_bytes is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files from the root down share {detail} bytes (project_doc_max_bytes), which run out inside this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten this file or those above it, or raise project_doc_max_bytes in .codex/config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the budget is used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files down to {cause} use up all {detail} bytes of project_doc_max_bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the files above it, or raise project_doc_max_bytes in .codex/config.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no project root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} finds no project root, so it looks only in the launch folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run git init in the project, or name a file at its root in project_root_markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} drops every project file when one fails, and {cause} is a link loop or cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands below a [table] header, and {agent} reads it only at the top level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it above the first [table] header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds a slash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} ignores a fallback name that holds a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make AGENTS.md a link to that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of developer_instructions is sent too, in a separate message that is not shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is nearer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the convention only the nearest AGENTS.md counts, and that is {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not read .claude/CLAUDE.md at the repository root or in the launch folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a CLAUDE.md that holds @.claude/CLAUDE.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} comes first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes one spelling of a name from a folder, and here that is {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its text into {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between the root and the launch folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads the rules of the repository root and of the launch folder, but never those of {cause}, which lies between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the rule to the root, or launch {agent} in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits for {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is told of it at the start, and gets its text when {agent} reads a file that matches {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only its path is sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} tells the model where the AGENTS.md of an extra folder is, but does not send its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To have it sent, rename it so that it ends in .instructions.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read in an extra folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a folder in COPILOT_CUSTOM_INSTRUCTIONS_DIRS, {agent} sends only rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it so that it ends in .instructions.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link out of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leads out of {cause}, and {agent} follows such a link only at its launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the link with a copy, or launch {agent} in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} passes over {cause}, because its name begins with a dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the dot off the name of {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a linked subfolder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is a link, and {agent} enters no linked subfolder of a rules folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link each file, or the whole rules folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always on: its YAML is invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML, so {agent} misses the list at line {line} and sends the rule for every file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put each pattern in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} matches nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} matches no file with {detail}: a pattern cannot begin or end with a slash, or be a list in brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a path from the repository root in quotes, such as &quot;src/**&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} matches no file with {detail}, although the rule&apos;s other patterns work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a path from the repository root, such as src/**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} excludes nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes {detail} as one more way to match, so it adds files and excludes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List only the files that the rule is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named, but not imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it with an @, which {agent} leaves as plain text in that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If {agent} needs it, copy its text into {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not named *.instructions.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes a file in this folder for a rule only if its name ends in .instructions.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excludeAgent hides it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its excludeAgent names the cloud agent, which hides it from {agent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove excludeAgent if {agent} should get this rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pattern too complex to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patterns at line {line} are past Precedent&apos;s limits of 4,096 bytes and 1,000 alternatives for one, or 2,000 for all, so some are not tried here. {agent} may still match them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify the pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GitHub documents neither the order of these files nor when each is sent. The working tree stands in for the pushed branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside the repository</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies outside {cause}, or is a link that leads out of it, so GitHub never sees its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy its text into the repository, then commit and push it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in the root&apos;s .github</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads copilot-instructions.md and rules only in the .github folder at the repository root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a rule in the root&apos;s .github/instructions, with an applyTo for this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an alternative to {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GitHub documents it only as an alternative to {cause}, so it may not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put what {agent} needs in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no applyTo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frontmatter gives no applyTo, and GitHub documents no other way for a rule to apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add applyTo with a pattern in quotes, such as &quot;**&quot; for every file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it again, and {agent} writes only a marker there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a relative path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it by an absolute or ~/ path, which {agent} refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the file into the project, and import it by a relative path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no dot or slash in the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but {agent} imports only a path that holds a dot or a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write @./{detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past 64 imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} takes only 64 imports for one instruction file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import fewer files, or join some of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past 512 KiB of imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but it does not fit in the 512 KiB that {agent} imports for one instruction file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten it, or import less before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workspace is outside the home folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users report that {agent} finds the files in the home folder only by walking up from a workspace inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the text in User Rules, in the settings of {agent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not at the project root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads .cursorrules only at the project root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its text into an AGENTS.md in the same folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} is not known to read CLAUDE.local.md below the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to the top of the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User Rules, Team Rules and plugins may add to this. They are kept in your {agent} account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an .mdc file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In .cursor/rules, {agent} reads only names that end in .mdc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it to end in .mdc, and give it frontmatter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no frontmatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users report that {agent} skips a rule that has no frontmatter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin it with the three lines ---, alwaysApply: true and ---.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} does nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not know the key {detail} in line {line}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use alwaysApply or globs, spelled exactly so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alwaysApply is not a bare true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} sets alwaysApply to {detail}. Only a bare true is known to work in {agent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write alwaysApply: true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>globs in brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not read frontmatter as YAML, and users report that {detail} never matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write bare patterns with commas between them, as in globs: *.ts, src/**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>globs with quotes or braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} is reported to keep quotes and to split braces at their commas, so {detail} does not match what it seems to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some globs have quotes or braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>globs in a YAML list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports conflict on whether {agent} reads globs from a YAML list. Here it is taken to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too complex to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frontmatter is past Precedent&apos;s limit of 1 MiB, 1,000 patterns or 4,096 bytes in a pattern. {agent} may still apply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer and shorter patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key does not change what {agent} loads at launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contextFileName is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} uses the old key contextFileName, which {agent} ignores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the value to context.fileName.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is not read from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} lists its name, but {agent} reads project settings only in the folder where it is launched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it from a GEMINI.md beside it, which works from every folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} replaces the names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>context.fileName in {cause} replaces the list that holds its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add its name to the list in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists an include directory that is not a folder when seen from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct context.includeDirectories in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in context.fileName</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads AGENTS.md only when context.fileName lists it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write @AGENTS.md in a GEMINI.md beside it, or add it to context.fileName.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken for an import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes @{detail} on line {line} of {cause} for an import, and sends an error in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the word in backticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut with the tool result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows the text of the file being read in one result, which {agent} cuts at {detail} bytes. The rest is not sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten it, or import it from a file that loads at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tool result is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would follow the text of the file being read, but the {detail} bytes of the result are used up before it. It is not sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it from a file that loads at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file being worked on is outside the launch folder, so {agent} refuses to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch higher up, or add the folder to context.includeDirectories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the read is refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} refuses to read {cause}, so nothing loads with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} ignores the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} ignores the file being worked on, so {agent} refuses to read it and nothing loads with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop ignoring that file, or include it again in .geminiignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place of the cut is an estimate, good to a few dozen bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folder not trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going by {detail}, this folder is not trusted, so {agent} refuses to run a prompt here. An interactive launch sends only the user&apos;s own files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the folder in {agent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extension disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} disables its extension in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable the extension, if you want it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extension not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is missing or malformed, or lacks a valid name or version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not the extension&apos;s context file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contextFileName in {cause} does not list it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to contextFileName.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} turns it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} loads one kind of file at launch, and {cause} ranks higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the text of {cause} into AGENTS.md, and delete {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes only the nearest file of this kind, which is {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge the two files, or rename both to AGENTS.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above the launch folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not look above its launch folder for CLAUDE.md or Cursor&apos;s rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the text in AGENTS.md, or launch {agent} in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} ranks higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If {agent} needs this text, put it in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scanner blocks line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes line {line} for a prompt injection ({detail}), and sends a notice in place of the whole file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reword line {line}, or delete the invisible character in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent, with a warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes line {line} for a prompt injection ({detail}), but sends the user&apos;s own file anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut at the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below its launch folder, {agent} cuts the middle out of a file of over {detail} characters. No setting changes that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the file, or launch {agent} in its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it reads a file, {agent} adds instructions only from inside {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch {agent} in or above this file&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inside {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its name, {agent} takes {cause} for a build or vendor folder, and adds nothing from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch {agent} in this file&apos;s folder, or rename {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too far above the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it reads a file, {agent} looks only in its folder and the four above that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch {agent} in or below this file&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launched in a home folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes {cause} for a home folder, and adds nothing from the folders in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch {agent} in this file&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistaken for {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} skips it as a copy of {cause}, although that file is not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the text in a file that {agent} sends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files that {agent} adds on a read come in no fixed order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>links out of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link takes it out of the area in which {agent} follows links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the link with a copy of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>links to secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link to a file of secrets, which {agent} refuses to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point the link at a file of instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>context_file_max_chars is passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over {detail} characters (context_file_max_chars), alone or with the files sent beside it, so {agent} cuts out the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the files, or raise context_file_max_chars in ~/.hermes/config.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is over {detail} characters (context_file_max_chars), and all of this file lies in the middle that {agent} cuts out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} ignores {detail} unless it is a number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a number, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names a missing file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} asks for the text of a file that cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create that file, or correct its path in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too large to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is past Precedent&apos;s limit of 16 MiB or 1,000 instructions. {agent} may still accept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text that is downloaded from a URL follows, and is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matches of one pattern are sent in no fixed order. They are shown sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>listed in {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instructions list in {cause} names it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} hides it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes files of one name only between the launch folder and the root, and {cause} decides which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one name throughout, or list it under instructions in opencode.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} falls back to it only when {cause} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To send both, list it under instructions in opencode.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is a bad link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} fails to follow {cause}, and so gives up on every file of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beside the launch folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it reads a file, {agent} adds only what lies below the launch folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch higher up, or list it under instructions in opencode.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the file being read, so {agent} does not add it a second time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not found from the launch folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it by a relative path, which {agent} looks up from the launch folder and its parents, not from the config file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the path from the repository root, or begin it with ~/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wildcard in an absolute folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it by an absolute pattern, in which {agent} takes only the last part for a pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the pattern relative, or write one entry for each folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} replaces the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instructions list in {cause} replaces the one that names it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one global config file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pattern too wide to follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern {detail} is too complex or covers more than Precedent&apos;s limit of 50,000 folders, so files may be missing here. {agent} still searches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin the pattern with the name of a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remote, not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} downloads it and sends it last. Precedent uses no network, so its text is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches no file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launched here, {agent} finds no file for this entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path. A folder needs a pattern such as docs/*.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many entries to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than Precedent&apos;s limit of 20,000 entries, so the rest are left out here. {agent} may still read them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only rules in this folder, and link it to no large folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than five subfolders deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} searches a rules folder five subfolders deep, and so does not enter {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the rule up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is told of it, and gets its text when a file that matches {detail} is attached to the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no pattern, so the model is only told of it and may ask for its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To have it sent, give it a pattern such as &quot;**&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applyTo is a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes applyTo only as a string, so this rule is listed but never sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one string, with commas between the patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paths in place of applyTo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside .claude/rules {agent} ignores paths, so this rule is listed but never sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write applyTo, as one string with commas between the patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always on: applyTo is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under .claude/rules {agent} ignores applyTo, so it sends this rule with every request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write paths in place of applyTo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} tries patterns on absolute paths and takes ! literally, so {detail} matches no file here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the pattern without a leading ./, / or !.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} tries patterns on absolute paths and takes ! literally, so {detail} does nothing. The rule&apos;s other patterns work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting {detail} in {cause} is off, so the model is only told of this rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change {detail} in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither true nor false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} gives it a value that is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chat.useAgentsMdFile is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no effect while chat.useAgentsMdFile is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on chat.useAgentsMdFile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VS Code promises no order for these files. The opened file stands for one that is attached to the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A settings file is malformed and is left out here. VS Code may still apply a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above the open folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} looks no higher than {cause}, the folder that is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the repository root, or turn on chat.useCustomizationsInParentRepositories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no trusted repository above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking upwards from {cause}, {agent} finds no trusted repository with a .git folder below the home folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the repository root, or run git init there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested files are off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads no AGENTS.md below the open folder, since chat.useNestedAgentsMdFiles is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on chat.useNestedAgentsMdFiles in .vscode/settings.json, or write a rule with applyTo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} tells the model where this nested AGENTS.md is, but does not send its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To have it sent, write a rule with applyTo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search leaves it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor&apos;s file search passes over it: files.exclude, search.exclude or git ignores it, or it is in a linked folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a nested .github</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads no .github folder below the folder that is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a rule in the open folder&apos;s .github/instructions, with an applyTo for this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linked from {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linked, but links are off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but chat.includeReferencedInstructions is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on chat.includeReferencedInstructions to have it attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linked, but not followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but {agent} follows links only from rules and copilot-instructions.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to it from .github/copilot-instructions.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linked, but missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but there is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This user cannot list the folder, so nothing in it was audited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} gets no instructions here: it reads neither this file nor any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add {detail}, as a link to this file or with the text that {agent} needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add GEMINI.md as a link to this file, or list its name under context.fileName in .gemini/settings.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the line &quot;read: {file}&quot; to .aider.conf.yml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} gets {cause} in its place, while other agents get this file. The two hold different text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the shared text in AGENTS.md. Make {cause} a link to it, or begin that with the line @AGENTS.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As {agent} reads them, its globs ({detail}) match no file in the repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the globs, or delete the rule if its files are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved as UTF-16, but agents read UTF-8, so they get garbled text or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} holds bytes that are not valid UTF-8, so agents do not get it as written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} holds the invisible character {detail}, so the model reads other text than a reviewer sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the direction and tag characters, and find out who added them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only the name {detail}, as a link does after a Windows checkout. Agents get that name, not the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the link (git&apos;s core.symlinks must be true), or replace the name with the import @{detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git tracks it, so everyone gets this file, whose name is meant for one person&apos;s changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move what the team needs into the shared file. Untrack this one, and add it to .gitignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this file, the instructions fill {detail}% of what {agent} allows for all of them together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten this file or those above it before you add more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fills {detail}% of what {agent} allows for one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten or split it before you add more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the same text as {cause}, and {agent} sends both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the text in one file. If another agent needs the second name, make that a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reaches it a second time, through {cause}, and sends it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the import or the link, unless another agent needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It links to a file that is no part of the repository, so the text differs from one machine to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit the text, or remove the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It pulls in a file that is no part of the repository, so the text differs from one machine to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit the text, or name that file in your own user files instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} sends it for you, but a clean clone does not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the team needs this text, commit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sets {detail} for you, which changes what {agent} sends. A clean clone does not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the team needs this setting, put it in the project&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like instructions, but {agent} does not read a file of this name in this place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it to {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its text into {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picked up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} picks it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits on trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} picks it up only in a trusted folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} picks it up only if skills.trusted_project_dirs lists the repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the repository to that list in config.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} voids its file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} has the wrong type, so {agent} ignores all of {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct {detail} in {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits on approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} asks before it uses a server from {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve the server in {agent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turned down in {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disabledMcpjsonServers in {cause} lists it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it off that list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} hides its file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads {cause}, and then nothing of {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the entry to {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} picks it up only if the setting {detail} is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} skips a SKILL.md that has no frontmatter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin the file with a name and a description between two lines of ---.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too large to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} holds more than Precedent looks through, so this list is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} has the same name, and {agent} takes that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or remove one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merged under {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} merges it key by key with the entry in {cause}, which wins where both have a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same file as {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is already picked up as {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>listed beside {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} has the same name, and {agent} lists both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clashes; chance decides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} has the same name. {agent} keeps whichever it finishes reading last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clashes; winner not documented</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} has the same name. Which of them {agent} takes is not documented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those built into {agent} are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that plugins bring are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These places are not documented, only reported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands count as skills. Managed skills and plugins are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hook that is not managed runs only after you have reviewed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team&apos;s hooks are not on disk, and are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server may add instructions of its own, which no file shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout of skills.json is not documented, so what it adds is not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of these is for one custom agent. Servers in the repository&apos;s settings on GitHub are not on disk, and are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds differ on whether .agents comes first. Skills of plugins and extensions are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that skills.urls fetches are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} has plugins in place of hooks. One can rewrite the prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported by {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} imports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file being worked on matches {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} cuts it at its limit of {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut with {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is imported into {cause}, which {agent} cuts at its limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten this file or {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same text as {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same text is sent as {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent as {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is sent as {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offered to the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is told of it and may ask for its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loads when {agent} works on a file that matches {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits for a mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loads only when the user mentions it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits for a file there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loads when {agent} reads a file in or below its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no text that {agent} would send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write something in it, or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link to {detail}, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point the link at an existing file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link that never reaches a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, a pipe or a device, not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This user cannot read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid UTF-8, so {agent} leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over Precedent&apos;s limit of 32 MiB for a file, so it is left out here. {agent} may still try to send it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes the prompt past Precedent&apos;s limit of 64 MiB or 10,000 imports, so it is left out here. {agent} may still try to send it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the files, or import less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>override beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads {cause} in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge the two files, or delete or rename {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty file hides it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes {cause} in its place, although that file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} takes one file from a folder, and {cause} comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above the project root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} looks no higher than {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or link its text into {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below the launch folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} loads nothing from below the folder in which it is launched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch it in this file&apos;s folder, or move the text up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} turns it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting {detail} in {cause} turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment variable {detail} turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail} points elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment variable {detail} sends {agent} to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the file there, or unset {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} reads no project files in a folder that is not trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the agent does not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not start, because of {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported, but missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but there is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the path. If it is not meant as an import, put it in backticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>circular import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it again while it is still being imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported too deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} follows imports only {detail} levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it from a file nearer the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the area that {agent} allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} does not read a file of this name in this place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To share its text, put it in a file that {agent} reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name or place is close to that of an instruction file, but {agent} does not read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>malformed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} is malformed at line {line}: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {cause} gives {detail} a value that {agent} rejects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} applies {cause} only in a trusted folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launched here, {agent} does not read {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the setting in a file that it reads from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a project setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} ignores this key in a project&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it in your user settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} overrides it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value in {cause} replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{agent} rejects the value of the environment variable {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or unset {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only the name {detail}, as a link does after a Windows checkout. Agents find no folder here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the link (git&apos;s core.symlinks must be true), or copy the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses to {cause}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RepositoryTour</name>
    <message numerus="yes">
        <source>This is a clean clone of %1. At its root, there are instructions for %n agent(s). Each badge counts the files that an agent gets.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, %2 and %3 get different instructions. The table says which files, and why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <comment>where a finding is, its title, and its message</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit finds nothing wrong for these agents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings lists all that the audit found, each with its fix: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the places that are worth a visit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This repository</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>%1 belongs to git, and a what-if leaves it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may hold secrets, so it is never shown or changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither an instruction file nor an agent&apos;s config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, and a what-if edits files of up to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A what-if edits files of up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is personal, and under that name its text would be the repository&apos;s. Remove it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may hold secrets, which under that name could be shown. Remove it instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>[personal text of %1, hidden]</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>⋯ %Ln more line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is too long to show here. Copy the prompt, or open the file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>(hidden)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it works in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it reads %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets no instructions here. Add a file that it reads, or use What if to try one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) may load later</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Loaded when %1 reads a file further down: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never read by %1 here: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>personal · text hidden, click to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>personal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %2 sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Fix: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its description: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %L1 files are shown. &quot;precedent prompt&quot; lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 lost from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) behind this answer</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamConfigReader</name>
    <message>
        <source>It must be a readable file of this repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. Use agents or [[accept]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agents must be a list of ids, such as [&quot;claude-code&quot;, &quot;codex&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;. The ids are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each accepted finding under [[accept]], with two pairs of brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. Use id, path and reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no check &quot;%1&quot;. Each finding shows its id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This glob is too long, or has too many braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[[accept]] needs %1, as text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TreeCommand</name>
    <message>
        <source>Numbers count the files sent. [ ] begins here, ✂ cut by a limit, ⊘ loses a file, … more loads later, – reads nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIfDialogs</name>
    <message>
        <source>Add a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the new file in %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personal files never go into a patch. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file of the repository differs, so there is no patch to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The what-if has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as Patch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIfSetup</name>
    <message>
        <source>What if…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a Fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%n file(s) whole</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cut</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n offered</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n for later</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(hidden)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not start in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2, reading %3: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2, working in %3: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recorded from version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the source, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the docs, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approximate · %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::AboutDialog</name>
    <message>
        <source>About Precedent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows which instructions each coding agent gets in each folder of a repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running on Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::AssumptionBar</name>
    <message>
        <source>the folder is trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>external imports are approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a model with %L1 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to what the agents&apos; own config files say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assuming:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::Auditor</name>
    <message>
        <source>This repository has no instruction files. An AGENTS.md at its root is the usual start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scan was stopped before it ended. Press F5 to scan and audit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::ComparePanel</name>
    <message>
        <source>What each side does with each file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ Prev</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↓ Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;wap Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide &amp;Delimiters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent on the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide delimiters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare only the files&apos; text, without what each agent writes around it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::DiffFilesModel</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::DiffView</name>
    <message>
        <source>The two texts side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All on This Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::ErrorStrip</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::ExtrasModel</name>
    <message>
        <source>none found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::ExtrasPanel</name>
    <message>
        <source>Assume that the folder is trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills, hooks and MCP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::FilesModel</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::FilesPanel</name>
    <message>
        <source>Numbers count folders. A dashed edge: lost in other folders. Double-click a cell for an example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction files</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No path holds this text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::FindingDetails</name>
    <message>
        <source>Try this fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id by which .precedent.toml can accept this finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what %1 gets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::FindingsPanel</name>
    <message>
        <source>Use the team&apos;s agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the agents that .precedent.toml names, as the command does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Until that is corrected, the file is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding %L1 of %L2: %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever they are launched, these agents lose no instructions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::GaugeWidget</name>
    <message>
        <source>The prompt takes %1; %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are an estimate: one for every four bytes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::Legend</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed by the what-if</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills, hooks, MCP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (sample)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::ManualView</name>
    <message>
        <source>Manual page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precedent opens no web pages. The address is now on the clipboard: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a page of this manual.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large type on the whole screen, with nothing personal (F11)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting (F11 or Esc)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::PromptPanel</name>
    <message>
        <source>&amp;Copy the Exact Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied %1, personal text included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open the Source File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find in Prompt…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Every &amp;Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Exact &amp;Text, with Delimiters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the prompt: Enter goes to the next, Esc closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found in the text that is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file is not on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in a file of the prompt first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program is set up to open %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace This Sentence</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::SheetView</name>
    <message>
        <source>The prompt, file by file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::StatusLine</name>
    <message>
        <source>Scanning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Scanning: %Ln folder(s) so far</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no instruction files: add an AGENTS.md at the root, or open the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the scan was stopped, so counts and findings are incomplete; F5 scans again</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s) cannot be read</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>out of file watches: some changes go unnoticed, so press F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watching for changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::TourGuide</name>
    <message>
        <source>&amp;Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour This &amp;Repository</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End the Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour ▾</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::TourStrip</name>
    <message>
        <source>← Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left arrow or Page Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right arrow or Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the tour, and go back to where you were</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::TreeDelegate</name>
    <message numerus="yes">
        <source>%Ln below</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::TreeModel</name>
    <message numerus="yes">
        <source>%n cause(s) of lost text below.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>this folder cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignored by git: read when opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 gets %n file(s): %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::TreePanel</name>
    <message>
        <source>Filter folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only folders with instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace a sentence: type a phrase to see which agents get it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::TreeView</name>
    <message>
        <source>Folders and what each agent gets in them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfBanner</name>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These changes are held in memory. Nothing on disk is touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) change</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfController</name>
    <message>
        <source>No repository is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a personal file, and those are switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no experiment %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an Assumption</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfEditor</name>
    <message>
        <source>Reveal personal text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s text in the what-if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the editor and keep the changes (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is personal, so its text is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has too many values that may be secret, so it is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each %1 hides text that may be secret, and keeps it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfMenus</name>
    <message>
        <source>&amp;What If</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit An&amp;other File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Em&amp;pty the File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name the File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move the File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Before and After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as Patch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as patch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file bears on this prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If: &amp;Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If: Em&amp;pty %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If: Re&amp;name %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If: Re&amp;move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a File</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
