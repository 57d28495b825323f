<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_US">
<context>
    <name>Agent</name>
    <message>
        <source>AGENTS.md convention</source>
        <translation>AGENTS.md 约定</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>就近</translation>
    </message>
    <message>
        <source>Copilot on GitHub</source>
        <translation>GitHub 上的 Copilot</translation>
    </message>
    <message>
        <source>Copilot in VS Code</source>
        <translation>VS Code 中的 Copilot</translation>
    </message>
</context>
<context>
    <name>AuditCommand</name>
    <message>
        <source>text (the default), json, sarif or html.</source>
        <translation>text（默认）、json、sarif 或 html。</translation>
    </message>
    <message>
        <source>Exit with 1 on a finding this severe: error (the default), warning or never.</source>
        <translation>问题达到此级别时以状态 1 退出：error（默认）、warning 或 never。</translation>
    </message>
</context>
<context>
    <name>AuditControls</name>
    <message>
        <source>Next Finding</source>
        <translation>下一个问题</translation>
    </message>
    <message>
        <source>Previous Finding</source>
        <translation>上一个问题</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
    <message>
        <source>&amp;Export Audit</source>
        <translation>导出审计结果(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;HTML Report…</source>
        <translation>HTML 报告(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Text…</source>
        <translation>文本(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation>JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;SARIF…</source>
        <translation>SARIF(&amp;S)…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Export Audit</source>
        <translation>导出审计结果</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>AuditWords</name>
    <message>
        <source>at the root</source>
        <translation>在根目录</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), from the root down</source>
        <translation>
            <numerusform>在根目录起的 %Ln 个文件夹中</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), such as %1</source>
        <translation>
            <numerusform>在 %1 等 %Ln 个文件夹中</numerusform>
        </translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 及另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>丢失 %1</translation>
    </message>
    <message>
        <source>rests on an assumption</source>
        <translation>基于假设</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 条提示</numerusform>
        </translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>未发现问题</translation>
    </message>
    <message numerus="yes">
        <source>%Ln accepted</source>
        <translation>
            <numerusform>%Ln 个已接受</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction file(s)</source>
        <translation>
            <numerusform>%Ln 个指令文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln 个文件夹</numerusform>
        </translation>
    </message>
    <message>
        <source>cut by a limit</source>
        <translation>超限截断</translation>
    </message>
    <message>
        <source>whole, at the start</source>
        <translation>启动时完整发送</translation>
    </message>
    <message>
        <source>whole, on working there</source>
        <translation>在该处工作时完整发送</translation>
    </message>
    <message>
        <source>same text is sent</source>
        <translation>已发送相同文本</translation>
    </message>
    <message>
        <source>waits for a trigger</source>
        <translation>等待触发</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>offered to the model</source>
        <translation>按需提供给模型</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>从不读取</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an agent, and what it makes of a file</comment>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>It is sent in %Ln folder(s).</source>
        <translation>
            <numerusform>它在 %Ln 个文件夹中被发送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some or all of it is lost in %Ln folder(s).</source>
        <translation>
            <numerusform>它在 %Ln 个文件夹中部分或全部丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>in the audited folder</source>
        <translation>在所审计的文件夹中</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), from the audited one down</source>
        <translation>
            <numerusform>在所审计的文件夹及其下共 %Ln 个文件夹中</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>cut by a limit here</source>
        <translation>在此超限截断</translation>
    </message>
    <message>
        <source>inherits a cut</source>
        <translation>继承截断</translation>
    </message>
    <message>
        <source>loses a file here</source>
        <translation>在此丢失文件</translation>
    </message>
    <message>
        <source>inherits a loss</source>
        <translation>继承丢失</translation>
    </message>
    <message>
        <source>more loads later</source>
        <translation>稍后加载更多</translation>
    </message>
    <message>
        <source>adds a file here</source>
        <translation>在此新增文件</translation>
    </message>
    <message>
        <source>inherits only</source>
        <translation>仅继承</translation>
    </message>
    <message>
        <source>reads nothing</source>
        <translation>无可读内容</translation>
    </message>
    <message>
        <source>gets it</source>
        <translation>能收到</translation>
    </message>
    <message>
        <source>gets it later</source>
        <translation>稍后收到</translation>
    </message>
    <message>
        <source>loses it</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>never sees it</source>
        <translation>从不读取</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>None of these files holds the phrase.</source>
        <translation>这些文件都不含该短语。</translation>
    </message>
    <message>
        <source>The phrase is not found in this file.</source>
        <translation>未在此文件中找到该短语。</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message>
        <source>%1 is removed</source>
        <translation>已移除 %1</translation>
    </message>
    <message>
        <source>%1 is renamed to %2 and edited</source>
        <translation>已将 %1 重命名为 %2 并编辑</translation>
    </message>
    <message>
        <source>%1 is renamed to %2</source>
        <translation>已将 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>%1 is added, empty</source>
        <translation>已添加空文件 %1</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>%1 is emptied</source>
        <translation>已清空 %1</translation>
    </message>
    <message>
        <source>%1 is edited</source>
        <translation>已编辑 %1</translation>
    </message>
    <message>
        <source>the folder is assumed to be trusted</source>
        <translation>假设文件夹受信任</translation>
    </message>
    <message>
        <source>external imports are assumed to be approved</source>
        <translation>假设外部导入已获批准</translation>
    </message>
    <message>
        <source>%1 links to %2</source>
        <translation>%1 链接到 %2</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>A limit cuts or drops text</source>
        <translation>文本因超限被截断或丢弃</translation>
    </message>
    <message>
        <source>Over 75% of a limit is used</source>
        <translation>用量超过上限的 75%</translation>
    </message>
    <message>
        <source>An override hides its neighbour</source>
        <translation>覆盖文件遮蔽了同级文件</translation>
    </message>
    <message>
        <source>An empty file hides another</source>
        <translation>空文件遮蔽了其他文件</translation>
    </message>
    <message>
        <source>A preferred name hides another file</source>
        <translation>优先的文件名遮蔽了其他文件</translation>
    </message>
    <message>
        <source>A personal override is committed</source>
        <translation>个人覆盖文件已被提交</translation>
    </message>
    <message>
        <source>An agent gets no instructions</source>
        <translation>智能体收不到任何指令</translation>
    </message>
    <message>
        <source>An agent&apos;s own file switches AGENTS.md off</source>
        <translation>智能体的专属文件停用了 AGENTS.md</translation>
    </message>
    <message>
        <source>A personal file changes what you get</source>
        <translation>个人文件改变了你的结果</translation>
    </message>
    <message>
        <source>An imported file is missing</source>
        <translation>导入的文件不存在</translation>
    </message>
    <message>
        <source>An import is circular</source>
        <translation>存在循环导入</translation>
    </message>
    <message>
        <source>An import is too deep</source>
        <translation>导入层级过深</translation>
    </message>
    <message>
        <source>Imports need approval from subfolders</source>
        <translation>从子文件夹启动时导入需批准</translation>
    </message>
    <message>
        <source>An @word is taken for an import</source>
        <translation>带 @ 的词被误认为导入</translation>
    </message>
    <message>
        <source>An agent does not follow an import</source>
        <translation>智能体不处理某个导入</translation>
    </message>
    <message>
        <source>A rule can never fire</source>
        <translation>规则永远无法触发</translation>
    </message>
    <message>
        <source>An agent misreads the globs of a rule</source>
        <translation>智能体误读了规则的 glob</translation>
    </message>
    <message>
        <source>The globs of a rule match no file</source>
        <translation>规则的 glob 不匹配任何文件</translation>
    </message>
    <message>
        <source>A file has the wrong name or place</source>
        <translation>文件的名称或位置有误</translation>
    </message>
    <message>
        <source>A link is broken</source>
        <translation>链接已失效</translation>
    </message>
    <message>
        <source>A link became a plain file</source>
        <translation>链接变成了普通文件</translation>
    </message>
    <message>
        <source>A file is not UTF-8</source>
        <translation>文件不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>A file holds invisible characters</source>
        <translation>文件含有不可见字符</translation>
    </message>
    <message>
        <source>A file or folder cannot be read</source>
        <translation>无法读取文件或文件夹</translation>
    </message>
    <message>
        <source>AGENTS.md and CLAUDE.md give different text</source>
        <translation>AGENTS.md 与 CLAUDE.md 文本不同</translation>
    </message>
    <message>
        <source>The same text is sent twice</source>
        <translation>相同文本被发送两次</translation>
    </message>
    <message>
        <source>An agent&apos;s scanner blocks a file</source>
        <translation>智能体的扫描器拦截了文件</translation>
    </message>
    <message>
        <source>A config stops an agent</source>
        <translation>配置导致智能体无法启动</translation>
    </message>
    <message>
        <source>An agent ignores a faulty config</source>
        <translation>智能体忽略了有误的配置</translation>
    </message>
    <message>
        <source>A setting has no effect</source>
        <translation>设置不起作用</translation>
    </message>
    <message>
        <source>A setting turns instructions off</source>
        <translation>设置停用了指令</translation>
    </message>
    <message>
        <source>A file lies where an agent does not look</source>
        <translation>文件不在智能体的查找范围内</translation>
    </message>
    <message>
        <source>A file comes from outside the repository</source>
        <translation>文件来自仓库之外</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Print the exact instructions that one agent gets.</source>
        <translation>输出某个智能体收到的指令原文。</translation>
    </message>
    <message>
        <source>Compare what two agents get in one folder.</source>
        <translation>比较两个智能体在同一文件夹中收到的内容。</translation>
    </message>
    <message>
        <source>Print a badge for each folder and agent.</source>
        <translation>为每个文件夹和智能体输出徽标。</translation>
    </message>
    <message>
        <source>Find where a repository&apos;s instructions are lost.</source>
        <translation>找出仓库的指令在哪里丢失。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Use the built-in sample repository; DIR and PATH are then paths in it.</source>
        <translation>使用内置示例仓库；此时 DIR 和 PATH 是其中的路径。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>The folder; by default the current one.</source>
        <translation>文件夹；默认为当前文件夹。</translation>
    </message>
    <message>
        <source>Give at most one folder.</source>
        <translation>最多只能指定一个文件夹。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Ids separated by commas, or &quot;all&quot;. The ids are: %1.</source>
        <translation>以逗号分隔的 id，或 &quot;all&quot;。可用的 id：%1。</translation>
    </message>
    <message>
        <source>A file that the agent then reads, or a folder in which it works.</source>
        <translation>智能体随后读取的文件，或它工作所在的文件夹。</translation>
    </message>
    <message>
        <source>Answer for a clean clone on a new machine.</source>
        <translation>给出新机器上全新克隆的结果。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 必须是以下之一：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Give --agent %n time(s), with one of: %1.</source>
        <translation>
            <numerusform>请指定 %n 次 --agent，可选值：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;. The ids are: %2.</source>
        <translation>没有智能体“%1”。可用的 id：%2。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>&amp;Open Repository…</source>
        <translation>打开仓库(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a repository</source>
        <translation>打开仓库</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;top Scanning</source>
        <translation>停止扫描(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Seven agents</source>
        <translation>七个智能体</translation>
    </message>
    <message>
        <source>AGENTS.md readers</source>
        <translation>AGENTS.md 读取者</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>全部智能体</translation>
    </message>
    <message numerus="yes">
        <source>%n agent(s)</source>
        <translation>
            <numerusform>%n 个智能体</numerusform>
        </translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动位置</translation>
    </message>
    <message>
        <source>Launch in the &amp;Selected Folder</source>
        <translation>在所选文件夹中启动(&amp;S)</translation>
    </message>
    <message>
        <source>in selected folder</source>
        <translation>所选文件夹</translation>
    </message>
    <message>
        <source>Launch at the &amp;Root, Working in the Selection</source>
        <translation>在根目录启动，在所选位置工作(&amp;R)</translation>
    </message>
    <message>
        <source>at the root, working here</source>
        <translation>根目录，在此工作</translation>
    </message>
    <message>
        <source>Count &amp;Personal Files</source>
        <translation>计入个人文件(&amp;P)</translation>
    </message>
    <message>
        <source>Personal files</source>
        <translation>个人文件</translation>
    </message>
    <message>
        <source>Files outside the repository, and those that git ignores. Off shows a clean clone.</source>
        <translation>仓库之外的文件和被 git 忽略的文件。关闭后显示全新克隆的结果。</translation>
    </message>
    <message>
        <source>Reveal Personal &amp;Text</source>
        <translation>显示个人文本(&amp;T)</translation>
    </message>
    <message>
        <source>Hide personal text</source>
        <translation>隐藏个人文本</translation>
    </message>
    <message>
        <source>&amp;Filter Folders</source>
        <translation>筛选文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Trace a Sentence</source>
        <translation>追踪句子(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Only Folders with Instructions</source>
        <translation>仅显示含指令的文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Unfold All Folders</source>
        <translation>展开所有文件夹(&amp;U)</translation>
    </message>
    <message>
        <source>Fol&amp;d All Folders</source>
        <translation>折叠所有文件夹(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>The &amp;Tree</source>
        <translation>文件夹树(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Agent</source>
        <translation>智能体(&amp;A)</translation>
    </message>
    <message>
        <source>Nothing opened yet</source>
        <translation>尚未打开过仓库</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>正常大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Zoom Out</source>
        <translation>缩小(&amp;Z)</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>It adds no text of its own.</source>
        <translation>它本身不添加文本。</translation>
    </message>
    <message>
        <source>This text has too many lines to be aligned and shown in full.</source>
        <translation>此文本行数过多，无法对齐并完整显示。</translation>
    </message>
    <message>
        <source>Delimiters</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>%1 (cut)</source>
        <translation>%1（已截断）</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>%1 · %2 · approximate</source>
        <translation>%1 · %2 · 近似</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>the text stays the same</source>
        <translation>文本保持不变</translation>
    </message>
    <message>
        <source>neither gets any instructions</source>
        <translation>两者都收不到任何指令</translation>
    </message>
    <message>
        <source>they get the same text, in another order</source>
        <translation>两者收到的文本相同，但顺序不同</translation>
    </message>
    <message>
        <source>they get the same text</source>
        <translation>两者收到的文本相同</translation>
    </message>
    <message>
        <source>they share nothing</source>
        <translation>两者没有共同内容</translation>
    </message>
    <message numerus="yes">
        <source>they share %n file(s)</source>
        <translation>
            <numerusform>两者共有 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n file(s)</source>
        <translation>
            <numerusform>%1 丢失 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n file(s)</source>
        <translation>
            <numerusform>%1 多收到 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 alone reads %n</source>
        <comment>a number of files</comment>
        <translation>
            <numerusform>%n 个仅 %1 读取</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not start</source>
        <translation>%1 无法启动</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between clauses</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 / %2</translation>
    </message>
    <message>
        <source>through the link %1</source>
        <translation>经由链接 %1</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>从不读取</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>identical text</source>
        <translation>文本相同</translation>
    </message>
    <message numerus="yes">
        <source>%Ln identical line(s)</source>
        <translation>
            <numerusform>%Ln 行相同</numerusform>
        </translation>
    </message>
    <message>
        <source>[personal text, hidden]</source>
        <translation>[个人文本，已隐藏]</translation>
    </message>
    <message numerus="yes">
        <source>the text of %n file(s) differs</source>
        <translation>
            <numerusform>%n 个文件的文本不同</numerusform>
        </translation>
    </message>
    <message>
        <source>the text of %1 differs</source>
        <translation>%1 的文本不同</translation>
    </message>
    <message>
        <source>%1 differs from %2</source>
        <translation>%1 与 %2 不同</translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>对于 %1：%2。</translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>在 %1 中：%2。</translation>
    </message>
    <message>
        <source>This text is sent once more here.</source>
        <translation>此文本在这里再次发送。</translation>
    </message>
    <message numerus="yes">
        <source>sent %n time(s)</source>
        <translation>
            <numerusform>发送 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiffPrinter</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 (only %2)</source>
        <translation>%1（仅 %2）</translation>
    </message>
    <message>
        <source>Also compare what each agent writes around the files.</source>
        <translation>同时比较各智能体在文件前后添加的内容。</translation>
    </message>
    <message>
        <source>Show the text of personal files.</source>
        <translation>显示个人文件的文本。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a file, and an agent</comment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>Add an AGENTS.override.md</source>
        <translation>添加 AGENTS.override.md</translation>
    </message>
    <message>
        <source>Add a CLAUDE.local.md</source>
        <translation>添加 CLAUDE.local.md</translation>
    </message>
    <message>
        <source>Import AGENTS.md from CLAUDE.md</source>
        <translation>在 CLAUDE.md 中导入 AGENTS.md</translation>
    </message>
    <message>
        <source>Raise Codex&apos;s Limit</source>
        <translation>提高 Codex 的上限</translation>
    </message>
    <message>
        <source>Opt Gemini CLI in to AGENTS.md</source>
        <translation>让 Gemini CLI 读取 AGENTS.md</translation>
    </message>
    <message>
        <source>Turn on Nested Files in VS Code</source>
        <translation>在 VS Code 中启用嵌套文件</translation>
    </message>
    <message>
        <source>Approve Claude Code&apos;s External Imports</source>
        <translation>批准 Claude Code 的外部导入</translation>
    </message>
</context>
<context>
    <name>ExperimentWords</name>
    <message>
        <source>%1 is malformed. Correct it first.</source>
        <translation>%1 格式有误，请先更正。</translation>
    </message>
    <message>
        <source>There is no AGENTS.md in this folder or above it.</source>
        <translation>此文件夹及其上级中都没有 AGENTS.md。</translation>
    </message>
    <message>
        <source>The limit is already %1.</source>
        <translation>上限已经是 %1。</translation>
    </message>
    <message>
        <source>%1 already lists AGENTS.md.</source>
        <translation>%1 已列出 AGENTS.md。</translation>
    </message>
    <message>
        <source>%1 already turns them on.</source>
        <translation>%1 已启用嵌套文件。</translation>
    </message>
    <message>
        <source>No import needs approval here.</source>
        <translation>此处没有需要批准的导入。</translation>
    </message>
    <message>
        <source>External imports are already approved.</source>
        <translation>外部导入已获批准。</translation>
    </message>
    <message>
        <source>%1 and %2 are already one file.</source>
        <translation>%1 和 %2 已是同一个文件。</translation>
    </message>
    <message>
        <source>%1 already imports %2.</source>
        <translation>%1 已导入 %2。</translation>
    </message>
</context>
<context>
    <name>ExtraWords</name>
    <message>
        <source>no skills</source>
        <translation>0 个技能</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s)</source>
        <translation>
            <numerusform>%n 个技能</numerusform>
        </translation>
    </message>
    <message>
        <source>no hooks</source>
        <translation>0 个钩子</translation>
    </message>
    <message numerus="yes">
        <source>%n hook file(s)</source>
        <translation>
            <numerusform>%n 个钩子文件</numerusform>
        </translation>
    </message>
    <message>
        <source>no MCP servers</source>
        <translation>0 个 MCP 服务器</translation>
    </message>
    <message numerus="yes">
        <source>%n MCP server(s)</source>
        <translation>
            <numerusform>%n 个 MCP 服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>%1 does not support skills, hooks or MCP.</source>
        <translation>%1 不支持技能、钩子和 MCP。</translation>
    </message>
    <message>
        <source>What %1 picks up here: %2.</source>
        <translation>%1 在此加载的内容：%2。</translation>
    </message>
    <message>
        <source>Gone for %1: %2.</source>
        <translation>%1 不再加载：%2。</translation>
    </message>
    <message>
        <source>New for %1: %2.</source>
        <translation>%1 新加载：%2。</translation>
    </message>
    <message>
        <source>Only for %1: %2.</source>
        <translation>仅 %1 加载：%2。</translation>
    </message>
</context>
<context>
    <name>FindingDelegate</name>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message>
        <source>%1: %2</source>
        <comment>a file, and a sentence about it</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It also affects %1.</source>
        <translation>它还影响 %1。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Headings lost: %1.</source>
        <translation>丢失的标题：%1。</translation>
    </message>
    <message>
        <source>The cut begins under “%1”.</source>
        <translation>截断从“%1”之下开始。</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>This finding has no mechanical fix.</source>
        <translation>此问题无法自动修复。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>This is not valid JSON.</source>
        <translation>这不是有效的 JSON。</translation>
    </message>
    <message>
        <source>Comments are not allowed in this JSON file.</source>
        <translation>此 JSON 文件不允许有注释。</translation>
    </message>
    <message>
        <source>A trailing comma is not allowed in this JSON file.</source>
        <translation>此 JSON 文件不允许有尾随逗号。</translation>
    </message>
    <message>
        <source>A byte order mark is not allowed in this JSON file.</source>
        <translation>此 JSON 文件不允许有字节顺序标记。</translation>
    </message>
    <message>
        <source>This is not valid TOML.</source>
        <translation>这不是有效的 TOML。</translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation>这不是有效的 YAML。</translation>
    </message>
    <message>
        <source>A key is repeated.</source>
        <translation>存在重复的键。</translation>
    </message>
    <message>
        <source>The text is too large for Precedent to read as settings.</source>
        <translation>文本过大，Precedent 无法将其作为设置读取。</translation>
    </message>
    <message>
        <source>The values are nested too deeply for Precedent to read.</source>
        <translation>值嵌套过深，Precedent 无法读取。</translation>
    </message>
    <message>
        <source>There are too many values for Precedent to read.</source>
        <translation>值过多，Precedent 无法读取。</translation>
    </message>
</context>
<context>
    <name>GaugeText</name>
    <message numerus="yes">
        <source>%L1 byte(s)</source>
        <translation>
            <numerusform>%L1 字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 character(s)</source>
        <translation>
            <numerusform>%L1 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>about %L1 token(s)</source>
        <translation>
            <numerusform>约 %L1 个 token</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 past the limit</source>
        <translation>超出上限 %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>limit for each file: %1</source>
        <translation>单个文件上限：%1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>%1: %2 sent.</source>
        <translation>%1：已发送 %2。</translation>
    </message>
    <message>
        <source>%1: %2 sent, %3 past the limit.</source>
        <translation>%1：已发送 %2，超出上限 %3。</translation>
    </message>
    <message>
        <source>%1 past another limit</source>
        <translation>超出另一上限 %1</translation>
    </message>
    <message>
        <source>%1 exempt from the limit</source>
        <translation>%1 不计入上限</translation>
    </message>
    <message>
        <source>The prompt takes %L1 of %2.</source>
        <translation>提示词占用 %L1，上限为 %2。</translation>
    </message>
    <message>
        <source>The prompt takes %1.</source>
        <translation>提示词占用 %1。</translation>
    </message>
    <message>
        <source>A limit cuts off %1.</source>
        <translation>因上限而截去 %1。</translation>
    </message>
    <message>
        <source>Each file is limited to %1.</source>
        <translation>每个文件的上限为 %1。</translation>
    </message>
    <message>
        <source>There is no limit.</source>
        <translation>没有上限。</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Precedent</source>
        <translation>关于 Precedent(&amp;A)</translation>
    </message>
</context>
<context>
    <name>HtmlReport</name>
    <message>
        <source>Accepted: %1</source>
        <translation>已接受：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>A number counts the folders where that happens. A second mark means that the file is lost in other folders.</source>
        <translation>数字表示出现该情况的文件夹数。第二个标记表示该文件在其他文件夹中丢失。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Audit of agent instructions</source>
        <translation>智能体指令审计</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Accepted by the team</source>
        <translation>团队已接受</translation>
    </message>
    <message>
        <source>Made by Precedent %1 for a clean clone, without personal files.</source>
        <translation>由 Precedent %1 按全新克隆生成，不含个人文件。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>zh-CN</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Commands, which need no display (each has --help):</source>
        <translation>命令（无需图形界面，均支持 --help）：</translation>
    </message>
    <message>
        <source>There is no %1 in %2.</source>
        <translation>%2 中没有 %1。</translation>
    </message>
    <message>
        <source>Shows which instructions each coding agent gets in each folder of a repository.</source>
        <translation>显示各编程智能体在仓库的每个文件夹中会收到哪些指令。</translation>
    </message>
    <message>
        <source>The repository; by default the last one, or else the sample.</source>
        <translation>仓库；默认为上次打开的仓库，若没有则为示例。</translation>
    </message>
    <message>
        <source>Open the built-in sample repository.</source>
        <translation>打开内置示例仓库。</translation>
    </message>
    <message>
        <source>Select this folder or file of the repository.</source>
        <translation>选中仓库中的此文件夹或文件。</translation>
    </message>
    <message>
        <source>Open Compare, against this agent.</source>
        <translation>打开“比较”，与此智能体对比。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Give one folder, or a command first. See precedent --help.</source>
        <translation>请只指定一个文件夹，或先给出命令。参见 precedent --help。</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see precedent --help.</source>
        <translation>没有可显示窗口的图形界面。命令无需图形界面：参见 precedent --help。</translation>
    </message>
    <message>
        <source>There is no tour %1. These are the tours:</source>
        <translation>没有导览 %1。可用的导览：</translation>
    </message>
    <message>
        <source>Start this tour of the sample.</source>
        <translation>开始示例的此导览。</translation>
    </message>
    <message>
        <source>Start in large type, on the whole screen.</source>
        <translation>以大字号全屏启动。</translation>
    </message>
</context>
<context>
    <name>PatchWriter</name>
    <message>
        <source>%1 cannot be read whole, so no patch can be made for it.</source>
        <translation>无法完整读取 %1，因此不能为其生成补丁。</translation>
    </message>
    <message>
        <source>The changes to %1 cannot be worked out.</source>
        <translation>无法计算对 %1 的更改。</translation>
    </message>
</context>
<context>
    <name>PhraseText</name>
    <message numerus="yes">
        <source>In %Ln file(s):</source>
        <translation>
            <numerusform>见于 %Ln 个文件：</numerusform>
        </translation>
    </message>
    <message>
        <source>No instruction file holds this phrase.</source>
        <translation>没有指令文件含该短语。</translation>
    </message>
    <message>
        <source>The scan was stopped before it found this phrase.</source>
        <translation>扫描在找到该短语之前已停止。</translation>
    </message>
    <message>
        <source>Hidden personal text is not searched.</source>
        <translation>不搜索已隐藏的个人文本。</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>{agent} reads only the files that it is told to.</source>
        <translation>{agent} 只读取明确指定的文件。</translation>
    </message>
    <message>
        <source>Add it to read in .aider.conf.yml.</source>
        <translation>将它加入 .aider.conf.yml 的 read。</translation>
    </message>
    <message>
        <source>named, but missing</source>
        <translation>已指定，但不存在</translation>
    </message>
    <message>
        <source>{agent} is told to read it, but there is no such file.</source>
        <translation>{agent} 被要求读取它，但该文件不存在。</translation>
    </message>
    <message>
        <source>Correct the path.</source>
        <translation>更正路径。</translation>
    </message>
    <message>
        <source>taken literally</source>
        <translation>按字面处理</translation>
    </message>
    <message>
        <source>{agent} takes this for one file&apos;s name: it expands no globs or variables and splits at no comma.</source>
        <translation>{agent} 将其视为单个文件名：不展开 glob 或变量，也不按逗号拆分。</translation>
    </message>
    <message>
        <source>List each file or name their folder, or use /read-only in a load file.</source>
        <translation>逐个列出文件或指定其文件夹，或在 load 文件中使用 /read-only。</translation>
    </message>
    <message>
        <source>looked up from the launch folder</source>
        <translation>从启动文件夹查找</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but {agent} looks that path up from its launch folder.</source>
        <translation>{cause} 第 {line} 行指定了它，但 {agent} 从启动文件夹查找该路径。</translation>
    </message>
    <message>
        <source>Launch {agent} in the folder of {cause}, or use an absolute path.</source>
        <translation>在 {cause} 所在的文件夹中启动 {agent}，或使用绝对路径。</translation>
    </message>
    <message>
        <source>behind the link {cause}</source>
        <translation>位于链接 {cause} 之下</translation>
    </message>
    <message>
        <source>When it reads a folder, {agent} does not enter a link such as {cause}.</source>
        <translation>读取文件夹时，{agent} 不会进入 {cause} 这样的链接。</translation>
    </message>
    <message>
        <source>Add {cause} itself to read.</source>
        <translation>将 {cause} 本身加入 read。</translation>
    </message>
    <message>
        <source>not sent as text</source>
        <translation>不作为文本发送</translation>
    </message>
    <message>
        <source>{agent} attaches an image or a PDF separately, if the model takes such input.</source>
        <translation>如果模型支持，{agent} 会单独附加图片或 PDF。</translation>
    </message>
    <message>
        <source>Convert it to text to reach every model.</source>
        <translation>将它转换为文本，使所有模型都能收到。</translation>
    </message>
    <message>
        <source>sent, keys included</source>
        <translation>连同密钥一起发送</translation>
    </message>
    <message>
        <source>{agent} sends this file with any keys in it. Precedent leaves its text out.</source>
        <translation>{agent} 会发送此文件及其中的所有密钥。Precedent 不显示其文本。</translation>
    </message>
    <message>
        <source>The order of the files changes from one launch to the next.</source>
        <translation>每次启动时文件的顺序都可能不同。</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>{cause} is not a file that can be read.</source>
        <translation>{cause} 不是可读取的文件。</translation>
    </message>
    <message>
        <source>Replace it with a file, or delete it.</source>
        <translation>将它替换为文件，或将其删除。</translation>
    </message>
    <message>
        <source>holds no settings</source>
        <translation>不含任何设置</translation>
    </message>
    <message>
        <source>{cause} is empty, holds only comments or is not a YAML mapping, and {agent} stops at that.</source>
        <translation>{cause} 为空、只有注释或不是 YAML 映射，{agent} 会因此停止。</translation>
    </message>
    <message>
        <source>Put a setting in {cause}, or delete it.</source>
        <translation>在 {cause} 中写入一项设置，或将其删除。</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>未知的键</translation>
    </message>
    <message>
        <source>Line {line} of {cause} has a key that {agent} does not know.</source>
        <translation>{cause} 第 {line} 行有 {agent} 不认识的键。</translation>
    </message>
    <message>
        <source>Correct or remove line {line} of {cause}.</source>
        <translation>更正或删除 {cause} 第 {line} 行。</translation>
    </message>
    <message>
        <source>{cause} replaces the setting</source>
        <translation>{cause} 取代了该设置</translation>
    </message>
    <message>
        <source>{agent} takes the whole of {detail} from {cause}, and merges nothing in.</source>
        <translation>{agent} 完全采用 {cause} 中的 {detail}，不做任何合并。</translation>
    </message>
    <message>
        <source>Repeat what is needed in {cause}.</source>
        <translation>在 {cause} 中重复写入所需内容。</translation>
    </message>
    <message>
        <source>a variable replaces the setting</source>
        <translation>变量取代了该设置</translation>
    </message>
    <message>
        <source>{agent} takes the whole of {detail} from its environment variable, and merges nothing in.</source>
        <translation>{agent} 完全采用环境变量中的 {detail}，不做任何合并。</translation>
    </message>
    <message>
        <source>Repeat what is needed in the variable, or unset it.</source>
        <translation>在该变量中重复写入所需内容，或取消该变量。</translation>
    </message>
    <message>
        <source>{cause} is not read</source>
        <translation>不读取 {cause}</translation>
    </message>
    <message>
        <source>{agent} does not read {cause}. It looks only for .aider.conf.yml, in the launch folder, the git root and the home folder.</source>
        <translation>{agent} 不读取 {cause}。它只在启动文件夹、git 根目录和主文件夹中查找 .aider.conf.yml。</translation>
    </message>
    <message>
        <source>Move the setting to .aider.conf.yml at the git root.</source>
        <translation>将该设置移到 git 根目录的 .aider.conf.yml 中。</translation>
    </message>
    <message>
        <source>{agent} takes the brackets in the path of {cause} for a pattern, and so does not find that file.</source>
        <translation>{agent} 把 {cause} 路径中的方括号当作模式，因此找不到该文件。</translation>
    </message>
    <message>
        <source>Rename the folder, or set AIDER_READ.</source>
        <translation>重命名文件夹，或设置 AIDER_READ。</translation>
    </message>
    <message>
        <source>set too late</source>
        <translation>设置得太晚</translation>
    </message>
    <message>
        <source>{agent} settles env-file before it reads {cause}.</source>
        <translation>{agent} 在读取 {cause} 之前就已确定 env-file。</translation>
    </message>
    <message>
        <source>Set env-file in .aider.conf.yml.</source>
        <translation>在 .aider.conf.yml 中设置 env-file。</translation>
    </message>
    <message>
        <source>not valid {detail}</source>
        <translation>不是有效的 {detail}</translation>
    </message>
    <message>
        <source>It is not valid {detail}, so {agent} leaves it out.</source>
        <translation>它不是有效的 {detail}，因此 {agent} 将其略去。</translation>
    </message>
    <message>
        <source>Save it as {detail}, or change encoding in .aider.conf.yml.</source>
        <translation>将它保存为 {detail}，或修改 .aider.conf.yml 中的 encoding。</translation>
    </message>
    <message>
        <source>unknown encoding</source>
        <translation>未知编码</translation>
    </message>
    <message>
        <source>Precedent cannot decode {detail}, so the file is left out here. {agent} may still send it.</source>
        <translation>Precedent 无法解码 {detail}，因此这里略去该文件。{agent} 仍可能发送它。</translation>
    </message>
    <message>
        <source>Check the spelling of encoding, or use utf-8.</source>
        <translation>检查 encoding 的拼写，或使用 utf-8。</translation>
    </message>
    <message>
        <source>too much to show</source>
        <translation>内容过多，无法显示</translation>
    </message>
    <message>
        <source>Here the list passes Precedent&apos;s limit of 10,000 files, 64 MiB, 64 patterns or 50,000 folders for a pattern. {agent} may still send the rest.</source>
        <translation>列表在此超出 Precedent 的上限：10,000 个文件、64 MiB、64 个模式或每个模式 50,000 个文件夹。{agent} 仍可能发送其余部分。</translation>
    </message>
    <message>
        <source>Name fewer files.</source>
        <translation>少指定一些文件。</translation>
    </message>
    <message>
        <source>over the budget, so only offered</source>
        <translation>超出配额，仅按需提供</translation>
    </message>
    <message>
        <source>The always-on files exceed 20,000 tokens (about {detail} bytes), so {agent} replaces the largest with their paths.</source>
        <translation>始终启用的文件超过 20,000 个 token（约 {detail} 字节），因此 {agent} 将最大的几个替换为其路径。</translation>
    </message>
    <message>
        <source>Shorten it, or give some rules the trigger model_decision.</source>
        <translation>缩短它，或将部分规则的 trigger 设为 model_decision。</translation>
    </message>
    <message>
        <source>cut at {detail} bytes</source>
        <translation>在 {detail} 字节处截断</translation>
    </message>
    <message>
        <source>{agent} keeps the whole lines within the first {detail} bytes of a file, its includes counted.</source>
        <translation>{agent} 只保留文件前 {detail} 字节内的完整行，包含进来的内容也计算在内。</translation>
    </message>
    <message>
        <source>Split it into several rules.</source>
        <translation>将它拆分为多条规则。</translation>
    </message>
    <message>
        <source>The order is not documented. The user&apos;s files are shown first, then the folders from the root down.</source>
        <translation>文档未说明顺序。这里先显示用户的文件，再从根目录向下显示各文件夹。</translation>
    </message>
    <message>
        <source>in a subfolder</source>
        <translation>位于子文件夹中</translation>
    </message>
    <message>
        <source>{agent} reads only the rules that lie directly in {cause}.</source>
        <translation>{agent} 只读取直接位于 {cause} 中的规则。</translation>
    </message>
    <message>
        <source>Move it up, or list it in rules.json.</source>
        <translation>将它上移，或在 rules.json 中列出。</translation>
    </message>
    <message>
        <source>does not end in .md</source>
        <translation>不以 .md 结尾</translation>
    </message>
    <message>
        <source>{agent} reads only rules whose names end in .md.</source>
        <translation>{agent} 只读取名称以 .md 结尾的规则。</translation>
    </message>
    <message>
        <source>{cause} leaves it out</source>
        <translation>被 {cause} 排除</translation>
    </message>
    <message>
        <source>The list on line {line} of {cause} leaves it out.</source>
        <translation>{cause} 第 {line} 行的列表排除了它。</translation>
    </message>
    <message>
        <source>Edit that list, if you want the rule.</source>
        <translation>如需此规则，请编辑该列表。</translation>
    </message>
    <message>
        <source>listed, but missing</source>
        <translation>已列出，但不存在</translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it, but there is no such file or folder.</source>
        <translation>{cause} 第 {line} 行列出了它，但该文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>Correct the path. It starts at the folder that holds .agents, and ~ is not expanded.</source>
        <translation>更正路径。路径从 .agents 所在的文件夹算起，且 ~ 不会展开。</translation>
    </message>
    <message>
        <source>no valid plugin.json</source>
        <translation>没有有效的 plugin.json</translation>
    </message>
    <message>
        <source>{cause} has no valid plugin.json, so {agent} does not take it for a plugin.</source>
        <translation>{cause} 没有有效的 plugin.json，因此 {agent} 不将其视为插件。</translation>
    </message>
    <message>
        <source>Add a plugin.json, saved without a byte order mark.</source>
        <translation>添加 plugin.json，保存时不要带字节顺序标记。</translation>
    </message>
    <message>
        <source>plugin disabled</source>
        <translation>插件已禁用</translation>
    </message>
    <message>
        <source>{cause} disables its plugin.</source>
        <translation>{cause} 禁用了它所属的插件。</translation>
    </message>
    <message>
        <source>Enable the plugin, if you want its rules.</source>
        <translation>如需其规则，请启用该插件。</translation>
    </message>
    <message>
        <source>named, not included</source>
        <translation>已提及，但未包含</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it with a plain @, for which {agent} sends the path but not the text.</source>
        <translation>{cause} 第 {line} 行只用 @ 提及它，对此 {agent} 只发送路径而不发送文本。</translation>
    </message>
    <message>
        <source>To include its text, write @[label](path).</source>
        <translation>要包含其文本，请写成 @[label](path)。</translation>
    </message>
    <message>
        <source>no trigger</source>
        <translation>没有 trigger</translation>
    </message>
    <message>
        <source>{agent} drops a rule that has no frontmatter with a trigger.</source>
        <translation>规则若没有含 trigger 的 frontmatter，会被 {agent} 丢弃。</translation>
    </message>
    <message>
        <source>Start it with the line trigger: always_on between two --- lines.</source>
        <translation>在开头的两行 --- 之间写入一行 trigger: always_on。</translation>
    </message>
    <message>
        <source>unknown trigger</source>
        <translation>未知的 trigger</translation>
    </message>
    <message>
        <source>{agent} does not know the trigger {detail}, and drops the rule.</source>
        <translation>{agent} 不认识 trigger 的值 {detail}，因此丢弃该规则。</translation>
    </message>
    <message>
        <source>Use always_on, model_decision, glob or manual, spelled exactly so.</source>
        <translation>使用 always_on、model_decision、glob 或 manual，拼写须完全一致。</translation>
    </message>
    <message>
        <source>no {detail}</source>
        <translation>没有 {detail}</translation>
    </message>
    <message>
        <source>Its trigger requires the key {detail}, which is missing or empty.</source>
        <translation>它的 trigger 需要键 {detail}，但该键缺失或为空。</translation>
    </message>
    <message>
        <source>Add {detail} to the frontmatter.</source>
        <translation>在 frontmatter 中添加 {detail}。</translation>
    </message>
    <message>
        <source>frontmatter is not YAML</source>
        <translation>frontmatter 不是 YAML</translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML at line {line}, so {agent} probably finds no trigger.</source>
        <translation>它的 frontmatter 在第 {line} 行不是有效的 YAML，因此 {agent} 很可能找不到 trigger。</translation>
    </message>
    <message>
        <source>Put quotes around a value that begins with * or holds a colon.</source>
        <translation>给以 * 开头或含冒号的值加上引号。</translation>
    </message>
    <message>
        <source>manual rule</source>
        <translation>手动规则</translation>
    </message>
    <message>
        <source>A manual rule needs a mention, and {agent} has no way to mention a rule.</source>
        <translation>手动规则需要被提及，而 {agent} 无法提及规则。</translation>
    </message>
    <message>
        <source>To use it outside the editor, make its trigger model_decision.</source>
        <translation>要在编辑器之外使用它，请将其 trigger 设为 model_decision。</translation>
    </message>
    <message>
        <source>may load for {detail}</source>
        <translation>可能为 {detail} 加载</translation>
    </message>
    <message>
        <source>It is documented to load when {agent} touches a file that matches {detail}, but users report that it never does.</source>
        <translation>文档称 {agent} 处理匹配 {detail} 的文件时会加载它，但用户反馈从未加载。</translation>
    </message>
    <message>
        <source>Use always_on, or model_decision with the patterns in its description.</source>
        <translation>使用 always_on，或使用 model_decision 并在描述中写明模式。</translation>
    </message>
    <message>
        <source>{cause} switches it off</source>
        <translation>被 {cause} 停用</translation>
    </message>
    <message>
        <source>{agent} reads AGENTS.md only where it finds no file of its own, and it finds {cause}.</source>
        <translation>{agent} 仅在找不到专属文件时才读取 AGENTS.md，而它找到了 {cause}。</translation>
    </message>
    <message>
        <source>claudeMdExcludes matches it</source>
        <translation>被 claudeMdExcludes 匹配</translation>
    </message>
    <message>
        <source>The pattern {detail} of claudeMdExcludes in {cause} matches it.</source>
        <translation>{cause} 中 claudeMdExcludes 的模式 {detail} 匹配了它。</translation>
    </message>
    <message>
        <source>Narrow the pattern in {cause}.</source>
        <translation>收窄 {cause} 中的模式。</translation>
    </message>
    <message>
        <source>{detail} is denied</source>
        <translation>{detail} 被拒绝</translation>
    </message>
    <message>
        <source>The rule {detail} of permissions.deny in {cause} matches it.</source>
        <translation>{cause} 中 permissions.deny 的规则 {detail} 匹配了它。</translation>
    </message>
    <message>
        <source>Narrow the rule in {cause}.</source>
        <translation>收窄 {cause} 中的规则。</translation>
    </message>
    <message>
        <source>The rule {detail} of permissions.deny in {cause} keeps {agent} from reading the file that would bring it in.</source>
        <translation>{cause} 中 permissions.deny 的规则 {detail} 使 {agent} 无法读取本可引入它的文件。</translation>
    </message>
    <message>
        <source>in the main checkout</source>
        <translation>位于主检出目录中</translation>
    </message>
    <message>
        <source>Launched in the worktree {cause}, {agent} passes over the checkout around it.</source>
        <translation>在工作树 {cause} 中启动时，{agent} 会跳过外层的检出目录。</translation>
    </message>
    <message>
        <source>Put the file in the worktree.</source>
        <translation>将该文件放入工作树。</translation>
    </message>
    <message>
        <source>at the top of a worktree</source>
        <translation>位于工作树顶层</translation>
    </message>
    <message>
        <source>When it reads a file under .claude/worktrees, {agent} passes over the top of that worktree.</source>
        <translation>读取 .claude/worktrees 下的文件时，{agent} 会跳过该工作树的顶层。</translation>
    </message>
    <message>
        <source>Launch it in the worktree.</source>
        <translation>在工作树中启动。</translation>
    </message>
    <message>
        <source>outside the launch folder</source>
        <translation>位于启动文件夹之外</translation>
    </message>
    <message>
        <source>{agent} attaches nothing when it reads a file outside the folder in which it is launched.</source>
        <translation>{agent} 读取启动文件夹之外的文件时不附加任何内容。</translation>
    </message>
    <message>
        <source>Launch it higher up.</source>
        <translation>在更上层启动。</translation>
    </message>
    <message>
        <source>the file being read</source>
        <translation>正在读取的文件</translation>
    </message>
    <message>
        <source>{agent} is reading this very file, so it does not attach it as well.</source>
        <translation>{agent} 正在读取的就是此文件，因此不再附加它。</translation>
    </message>
    <message>
        <source>over 4 MiB</source>
        <translation>超过 4 MiB</translation>
    </message>
    <message>
        <source>{agent} silently leaves out a file of more than 4 MiB.</source>
        <translation>{agent} 会略去超过 4 MiB 的文件，且不作提示。</translation>
    </message>
    <message>
        <source>Split the file.</source>
        <translation>拆分该文件。</translation>
    </message>
    <message>
        <source>NUL in an import</source>
        <translation>导入中含 NUL</translation>
    </message>
    <message>
        <source>The import on line {line} holds a NUL byte, so {agent} leaves out the whole file.</source>
        <translation>第 {line} 行的导入含有 NUL 字节，因此 {agent} 略去整个文件。</translation>
    </message>
    <message>
        <source>Remove the NUL byte.</source>
        <translation>删除 NUL 字节。</translation>
    </message>
    <message>
        <source>cut at 150,000 characters</source>
        <translation>在 150,000 个字符处截断</translation>
    </message>
    <message>
        <source>{agent} attaches only the first 150,000 characters of a file that it loads on a read.</source>
        <translation>对于读取时加载的文件，{agent} 只附加前 150,000 个字符。</translation>
    </message>
    <message>
        <source>Shorten the file, or split it.</source>
        <translation>缩短或拆分该文件。</translation>
    </message>
    <message>
        <source>over 100,000 characters</source>
        <translation>超过 100,000 个字符</translation>
    </message>
    <message>
        <source>{agent} attaches only a short preview of a nested AGENTS.md, or of its import, that is over 100,000 characters.</source>
        <translation>嵌套的 AGENTS.md 或其导入的文件超过 100,000 个字符时，{agent} 只附加简短预览。</translation>
    </message>
    <message>
        <source>past the limit for memory</source>
        <translation>超出记忆上限</translation>
    </message>
    <message>
        <source>{agent} sends at most 200 lines and 25,000 characters of MEMORY.md.</source>
        <translation>{agent} 最多发送 MEMORY.md 的 200 行、25,000 个字符。</translation>
    </message>
    <message>
        <source>Keep the index short, and move detail into other files.</source>
        <translation>保持索引简短，将细节移到其他文件。</translation>
    </message>
    <message>
        <source>import needs approval</source>
        <translation>导入需要批准</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the launch folder, and external imports are not approved for this project.</source>
        <translation>{cause} 第 {line} 行从启动文件夹之外导入它，而此项目尚未批准外部导入。</translation>
    </message>
    <message>
        <source>Approve external imports when {agent} asks, launch it higher up, or link to the file instead of importing it.</source>
        <translation>在 {agent} 询问时批准外部导入，或在更上层启动，或用链接代替导入。</translation>
    </message>
    <message>
        <source>imported from outside</source>
        <translation>从外部导入</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the launch folder. On a read, {agent} follows no such import, even with approval.</source>
        <translation>{cause} 第 {line} 行从启动文件夹之外导入它。读取文件时，即使已获批准，{agent} 也不处理这类导入。</translation>
    </message>
    <message>
        <source>Launch it higher up, or copy the file.</source>
        <translation>在更上层启动，或复制该文件。</translation>
    </message>
    <message>
        <source>type is not imported</source>
        <translation>不导入此类型</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} does not import files with this extension.</source>
        <translation>{cause} 第 {line} 行导入了它，但 {agent} 不导入此扩展名的文件。</translation>
    </message>
    <message>
        <source>Rename it to end in .md, or import a link to it that does.</source>
        <translation>将它改名为以 .md 结尾，或导入一个指向它且以 .md 结尾的链接。</translation>
    </message>
    <message>
        <source>punctuation touches the import</source>
        <translation>导入紧挨着标点</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but a bracket, a quote or punctuation touches the import, so {agent} misses it.</source>
        <translation>{cause} 第 {line} 行提及了它，但导入紧挨着括号、引号或标点，因此 {agent} 未能识别。</translation>
    </message>
    <message>
        <source>Put white space on both sides of the import.</source>
        <translation>在导入两侧留出空白。</translation>
    </message>
    <message>
        <source>linked from outside</source>
        <translation>链接自外部</translation>
    </message>
    <message>
        <source>The rule {detail} leads here, outside the launch folder, and external imports are not approved for this project.</source>
        <translation>规则 {detail} 指向启动文件夹之外的此处，而此项目尚未批准外部导入。</translation>
    </message>
    <message>
        <source>Approve external imports when {agent} asks, launch it higher up, or copy the rule.</source>
        <translation>在 {agent} 询问时批准外部导入，或在更上层启动，或复制该规则。</translation>
    </message>
    <message>
        <source>It lies outside the launch folder and is reached through a link or an import. {agent} never loads such a rule on a read.</source>
        <translation>它位于启动文件夹之外，经链接或导入引入。{agent} 读取文件时从不加载这类规则。</translation>
    </message>
    <message>
        <source>Copy it into the rules folder.</source>
        <translation>将它复制到规则文件夹中。</translation>
    </message>
    <message>
        <source>{agent} takes a rule only if its name, and that of the file it links to, has an extension that it reads.</source>
        <translation>只有规则及其链接目标的扩展名都受支持时，{agent} 才会采用该规则。</translation>
    </message>
    <message>
        <source>Rename it to end in .md, in lower case.</source>
        <translation>将它改名为以小写的 .md 结尾。</translation>
    </message>
    <message>
        <source>{agent} reads paths as lines of a .gitignore, and read so, {detail} matches no file.</source>
        <translation>{agent} 按 .gitignore 的语法解读 paths，这样 {detail} 不匹配任何文件。</translation>
    </message>
    <message>
        <source>Write each pattern from the project&apos;s folder, without ./, ../ or extglobs.</source>
        <translation>每个模式都从项目文件夹写起，不要使用 ./、../ 或 extglob。</translation>
    </message>
    <message>
        <source>always sent: broken YAML</source>
        <translation>始终发送：YAML 有误</translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML, so {agent} ignores paths and always sends it.</source>
        <translation>它的 frontmatter 不是有效的 YAML，因此 {agent} 忽略 paths 并始终发送它。</translation>
    </message>
    <message>
        <source>Put each pattern in quotes, as an item of a list.</source>
        <translation>给每个模式加上引号，并写成列表项。</translation>
    </message>
    <message>
        <source>always sent: {detail} is ignored</source>
        <translation>始终发送：{detail} 被忽略</translation>
    </message>
    <message>
        <source>{agent} ignores the key {detail}, and so always sends this rule.</source>
        <translation>{agent} 忽略键 {detail}，因此始终发送此规则。</translation>
    </message>
    <message>
        <source>Rename the key to paths.</source>
        <translation>将该键改名为 paths。</translation>
    </message>
    <message>
        <source>imports not followed</source>
        <translation>未解析导入</translation>
    </message>
    <message>
        <source>It has more Markdown markup than Precedent parses, so its imports and comments are not worked out here.</source>
        <translation>它的 Markdown 标记超出 Precedent 的解析上限，因此这里未处理其导入和注释。</translation>
    </message>
    <message>
        <source>Shorten the file.</source>
        <translation>缩短该文件。</translation>
    </message>
    <message>
        <source>unknown value</source>
        <translation>未知的值</translation>
    </message>
    <message>
        <source>{agent} does not know this value, and uses its default.</source>
        <translation>{agent} 不认识此值，将使用默认值。</translation>
    </message>
    <message>
        <source>Choose the value in /config.</source>
        <translation>在 /config 中选择该值。</translation>
    </message>
    <message>
        <source>matches nothing</source>
        <translation>不匹配任何内容</translation>
    </message>
    <message>
        <source>{agent} matches this pattern against absolute paths, so it excludes nothing.</source>
        <translation>{agent} 用此模式匹配绝对路径，因此它排除不了任何内容。</translation>
    </message>
    <message>
        <source>Begin it with **/.</source>
        <translation>以 **/ 开头。</translation>
    </message>
    <message>
        <source>not an absolute path</source>
        <translation>不是绝对路径</translation>
    </message>
    <message>
        <source>{agent} ignores this folder, since its path is relative.</source>
        <translation>此文件夹使用相对路径，因此被 {agent} 忽略。</translation>
    </message>
    <message>
        <source>Begin it with / or ~/.</source>
        <translation>以 / 或 ~/ 开头。</translation>
    </message>
    <message>
        <source>Rules of one folder come in the order in which the disk lists them, which differs between machines.</source>
        <translation>同一文件夹中的规则按磁盘列出的顺序排列，该顺序因机器而异。</translation>
    </message>
    <message>
        <source>The heading of managed instructions has not been recorded, so it is approximate.</source>
        <translation>托管指令的标题尚无实测记录，因此是近似的。</translation>
    </message>
    <message>
        <source>The preview of an oversized AGENTS.md is approximate: the real one names a file chosen at random.</source>
        <translation>超大 AGENTS.md 的预览是近似的：实际预览中的文件名是随机的。</translation>
    </message>
    <message>
        <source>project_doc_max_bytes is reached</source>
        <translation>已达到 project_doc_max_bytes</translation>
    </message>
    <message>
        <source>The files from the root down share {detail} bytes (project_doc_max_bytes), which run out inside this one.</source>
        <translation>从根目录向下的文件共用 {detail} 字节（project_doc_max_bytes），配额在此文件中用尽。</translation>
    </message>
    <message>
        <source>Shorten this file or those above it, or raise project_doc_max_bytes in .codex/config.toml.</source>
        <translation>缩短此文件或上级文件，或在 .codex/config.toml 中调高 project_doc_max_bytes。</translation>
    </message>
    <message>
        <source>the budget is used up</source>
        <translation>配额已用尽</translation>
    </message>
    <message>
        <source>The files down to {cause} use up all {detail} bytes of project_doc_max_bytes.</source>
        <translation>到 {cause} 为止的文件已用尽 project_doc_max_bytes 的全部 {detail} 字节。</translation>
    </message>
    <message>
        <source>Shorten the files above it, or raise project_doc_max_bytes in .codex/config.toml.</source>
        <translation>缩短上级文件，或在 .codex/config.toml 中调高 project_doc_max_bytes。</translation>
    </message>
    <message>
        <source>no project root</source>
        <translation>没有项目根目录</translation>
    </message>
    <message>
        <source>{agent} finds no project root, so it looks only in the launch folder.</source>
        <translation>{agent} 找不到项目根目录，因此只在启动文件夹中查找。</translation>
    </message>
    <message>
        <source>Run git init in the project, or name a file at its root in project_root_markers.</source>
        <translation>在项目中运行 git init，或在 project_root_markers 中指定根目录下的一个文件。</translation>
    </message>
    <message>
        <source>{cause} cannot be read</source>
        <translation>无法读取 {cause}</translation>
    </message>
    <message>
        <source>{agent} drops every project file when one fails, and {cause} is a link loop or cannot be read.</source>
        <translation>只要有一个文件读取失败，{agent} 就丢弃所有项目文件，而 {cause} 是循环链接或无法读取。</translation>
    </message>
    <message>
        <source>Repair {cause}.</source>
        <translation>修复 {cause}。</translation>
    </message>
    <message>
        <source>under a table</source>
        <translation>位于表之下</translation>
    </message>
    <message>
        <source>It stands below a [table] header, and {agent} reads it only at the top level.</source>
        <translation>它位于 [table] 表头之下，而 {agent} 只在顶层读取它。</translation>
    </message>
    <message>
        <source>Move it above the first [table] header.</source>
        <translation>将它移到第一个 [table] 表头之前。</translation>
    </message>
    <message>
        <source>holds a slash</source>
        <translation>含有斜杠</translation>
    </message>
    <message>
        <source>{agent} ignores a fallback name that holds a slash.</source>
        <translation>{agent} 会忽略含斜杠的备用文件名。</translation>
    </message>
    <message>
        <source>Make AGENTS.md a link to that file.</source>
        <translation>将 AGENTS.md 设为指向该文件的链接。</translation>
    </message>
    <message>
        <source>The text of developer_instructions is sent too, in a separate message that is not shown here.</source>
        <translation>developer_instructions 的文本也会通过单独的消息发送，这里未显示。</translation>
    </message>
    <message>
        <source>{cause} is nearer</source>
        <translation>{cause} 更近</translation>
    </message>
    <message>
        <source>By the convention only the nearest AGENTS.md counts, and that is {cause}.</source>
        <translation>按照约定，只有最近的 AGENTS.md 生效，即 {cause}。</translation>
    </message>
    <message>
        <source>not read in this folder</source>
        <translation>在此文件夹中不读取</translation>
    </message>
    <message>
        <source>{agent} does not read .claude/CLAUDE.md at the repository root or in the launch folder.</source>
        <translation>{agent} 不读取仓库根目录或启动文件夹中的 .claude/CLAUDE.md。</translation>
    </message>
    <message>
        <source>Add a CLAUDE.md that holds @.claude/CLAUDE.md.</source>
        <translation>添加一个内容为 @.claude/CLAUDE.md 的 CLAUDE.md。</translation>
    </message>
    <message>
        <source>{cause} comes first</source>
        <translation>{cause} 优先</translation>
    </message>
    <message>
        <source>{agent} takes one spelling of a name from a folder, and here that is {cause}.</source>
        <translation>同一文件名在一个文件夹中有多种写法时，{agent} 只取一种，这里是 {cause}。</translation>
    </message>
    <message>
        <source>Move its text into {cause}.</source>
        <translation>将其文本移入 {cause}。</translation>
    </message>
    <message>
        <source>between the root and the launch folder</source>
        <translation>位于根目录与启动文件夹之间</translation>
    </message>
    <message>
        <source>{agent} reads the rules of the repository root and of the launch folder, but never those of {cause}, which lies between them.</source>
        <translation>{agent} 读取仓库根目录和启动文件夹的规则，但从不读取两者之间的 {cause} 的规则。</translation>
    </message>
    <message>
        <source>Move the rule to the root, or launch {agent} in {cause}.</source>
        <translation>将规则移到根目录，或在 {cause} 中启动 {agent}。</translation>
    </message>
    <message>
        <source>waits for {detail}</source>
        <translation>等待 {detail}</translation>
    </message>
    <message>
        <source>The model is told of it at the start, and gets its text when {agent} reads a file that matches {detail}.</source>
        <translation>模型在启动时获知它的存在，并在 {agent} 读取匹配 {detail} 的文件时收到其文本。</translation>
    </message>
    <message>
        <source>only its path is sent</source>
        <translation>仅发送路径</translation>
    </message>
    <message>
        <source>{agent} tells the model where the AGENTS.md of an extra folder is, but does not send its text.</source>
        <translation>{agent} 会告诉模型附加文件夹中 AGENTS.md 的位置，但不发送其文本。</translation>
    </message>
    <message>
        <source>To have it sent, rename it so that it ends in .instructions.md.</source>
        <translation>要发送它，请将其改名为以 .instructions.md 结尾。</translation>
    </message>
    <message>
        <source>not read in an extra folder</source>
        <translation>在附加文件夹中不读取</translation>
    </message>
    <message>
        <source>From a folder in COPILOT_CUSTOM_INSTRUCTIONS_DIRS, {agent} sends only rules.</source>
        <translation>对于 COPILOT_CUSTOM_INSTRUCTIONS_DIRS 中的文件夹，{agent} 只发送规则。</translation>
    </message>
    <message>
        <source>Rename it so that it ends in .instructions.md.</source>
        <translation>将它改名为以 .instructions.md 结尾。</translation>
    </message>
    <message>
        <source>a link out of the project</source>
        <translation>指向项目之外的链接</translation>
    </message>
    <message>
        <source>It leads out of {cause}, and {agent} follows such a link only at its launch.</source>
        <translation>它指向 {cause} 之外，而 {agent} 只在启动时跟随这类链接。</translation>
    </message>
    <message>
        <source>Replace the link with a copy, or launch {agent} in this folder.</source>
        <translation>将链接替换为副本，或在此文件夹中启动 {agent}。</translation>
    </message>
    <message>
        <source>hidden entry</source>
        <translation>隐藏项</translation>
    </message>
    <message>
        <source>{agent} passes over {cause}, because its name begins with a dot.</source>
        <translation>{cause} 的名称以点开头，因此被 {agent} 跳过。</translation>
    </message>
    <message>
        <source>Take the dot off the name of {cause}.</source>
        <translation>去掉 {cause} 名称开头的点。</translation>
    </message>
    <message>
        <source>in a linked subfolder</source>
        <translation>位于链接的子文件夹中</translation>
    </message>
    <message>
        <source>{cause} is a link, and {agent} enters no linked subfolder of a rules folder.</source>
        <translation>{cause} 是链接，而 {agent} 不进入规则文件夹中链接的子文件夹。</translation>
    </message>
    <message>
        <source>Link each file, or the whole rules folder.</source>
        <translation>逐个链接文件，或链接整个规则文件夹。</translation>
    </message>
    <message>
        <source>always on: its YAML is invalid</source>
        <translation>始终启用：YAML 无效</translation>
    </message>
    <message>
        <source>Its frontmatter is not valid YAML, so {agent} misses the list at line {line} and sends the rule for every file.</source>
        <translation>它的 frontmatter 不是有效的 YAML，因此 {agent} 漏掉第 {line} 行的列表，对所有文件都发送该规则。</translation>
    </message>
    <message>
        <source>Put each pattern in quotes.</source>
        <translation>给每个模式加上引号。</translation>
    </message>
    <message>
        <source>{detail} matches nothing</source>
        <translation>{detail} 不匹配任何内容</translation>
    </message>
    <message>
        <source>{agent} matches no file with {detail}: a pattern cannot begin or end with a slash, or be a list in brackets.</source>
        <translation>{agent} 用 {detail} 匹配不到文件：模式不能以斜杠开头或结尾，也不能是方括号列表。</translation>
    </message>
    <message>
        <source>Write a path from the repository root in quotes, such as &quot;src/**&quot;.</source>
        <translation>从仓库根目录写起并加上引号，例如 &quot;src/**&quot;。</translation>
    </message>
    <message>
        <source>{agent} matches no file with {detail}, although the rule&apos;s other patterns work.</source>
        <translation>{agent} 用 {detail} 匹配不到文件，但该规则的其他模式有效。</translation>
    </message>
    <message>
        <source>Write a path from the repository root, such as src/**.</source>
        <translation>从仓库根目录写起，例如 src/**。</translation>
    </message>
    <message>
        <source>{detail} excludes nothing</source>
        <translation>{detail} 不排除任何内容</translation>
    </message>
    <message>
        <source>{agent} takes {detail} as one more way to match, so it adds files and excludes none.</source>
        <translation>{agent} 把 {detail} 当作又一个匹配条件，因此它只会增加文件，不会排除文件。</translation>
    </message>
    <message>
        <source>List only the files that the rule is for.</source>
        <translation>只列出该规则适用的文件。</translation>
    </message>
    <message>
        <source>named, but not imported</source>
        <translation>已提及，但未导入</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it with an @, which {agent} leaves as plain text in that file.</source>
        <translation>{cause} 第 {line} 行用 @ 提及它，但在该文件中 {agent} 将其视为纯文本。</translation>
    </message>
    <message>
        <source>If {agent} needs it, copy its text into {cause}.</source>
        <translation>如果 {agent} 需要它，请将其文本复制到 {cause} 中。</translation>
    </message>
    <message>
        <source>not named *.instructions.md</source>
        <translation>未命名为 *.instructions.md</translation>
    </message>
    <message>
        <source>{agent} takes a file in this folder for a rule only if its name ends in .instructions.md.</source>
        <translation>此文件夹中的文件只有以 .instructions.md 结尾，{agent} 才将其视为规则。</translation>
    </message>
    <message>
        <source>excludeAgent hides it</source>
        <translation>被 excludeAgent 隐藏</translation>
    </message>
    <message>
        <source>Its excludeAgent names the cloud agent, which hides it from {agent}.</source>
        <translation>它的 excludeAgent 指定了云端智能体，因此 {agent} 看不到它。</translation>
    </message>
    <message>
        <source>Remove excludeAgent if {agent} should get this rule.</source>
        <translation>如果 {agent} 应收到此规则，请删除 excludeAgent。</translation>
    </message>
    <message>
        <source>pattern too complex to try</source>
        <translation>模式过于复杂，未尝试</translation>
    </message>
    <message>
        <source>The patterns at line {line} are past Precedent&apos;s limits of 4,096 bytes and 1,000 alternatives for one, or 2,000 for all, so some are not tried here. {agent} may still match them.</source>
        <translation>第 {line} 行的模式超出 Precedent 的上限（单个模式 4,096 字节、1,000 个分支，合计 2,000 个分支），因此部分模式在此未尝试。{agent} 仍可能匹配它们。</translation>
    </message>
    <message>
        <source>Simplify the pattern.</source>
        <translation>简化该模式。</translation>
    </message>
    <message>
        <source>GitHub documents neither the order of these files nor when each is sent. The working tree stands in for the pushed branch.</source>
        <translation>GitHub 的文档未说明这些文件的顺序和发送时机。这里以工作树代表已推送的分支。</translation>
    </message>
    <message>
        <source>outside the repository</source>
        <translation>位于仓库之外</translation>
    </message>
    <message>
        <source>It lies outside {cause}, or is a link that leads out of it, so GitHub never sees its text.</source>
        <translation>它位于 {cause} 之外，或是指向其外部的链接，因此 GitHub 看不到它的文本。</translation>
    </message>
    <message>
        <source>Copy its text into the repository, then commit and push it.</source>
        <translation>将其文本复制到仓库中，然后提交并推送。</translation>
    </message>
    <message>
        <source>not in the root&apos;s .github</source>
        <translation>不在根目录的 .github 中</translation>
    </message>
    <message>
        <source>{agent} reads copilot-instructions.md and rules only in the .github folder at the repository root.</source>
        <translation>{agent} 只读取仓库根目录 .github 文件夹中的 copilot-instructions.md 和规则。</translation>
    </message>
    <message>
        <source>Make it a rule in the root&apos;s .github/instructions, with an applyTo for this folder.</source>
        <translation>将它改为根目录 .github/instructions 中的规则，并用 applyTo 指定此文件夹。</translation>
    </message>
    <message>
        <source>an alternative to {cause}</source>
        <translation>{cause} 的替代文件</translation>
    </message>
    <message>
        <source>GitHub documents it only as an alternative to {cause}, so it may not be read.</source>
        <translation>GitHub 的文档只将它列为 {cause} 的替代文件，因此它可能不被读取。</translation>
    </message>
    <message>
        <source>Put what {agent} needs in {cause}.</source>
        <translation>将 {agent} 所需的内容写入 {cause}。</translation>
    </message>
    <message>
        <source>no applyTo</source>
        <translation>没有 applyTo</translation>
    </message>
    <message>
        <source>Its frontmatter gives no applyTo, and GitHub documents no other way for a rule to apply.</source>
        <translation>它的 frontmatter 没有 applyTo，而 GitHub 的文档未提供其他让规则生效的方式。</translation>
    </message>
    <message>
        <source>Add applyTo with a pattern in quotes, such as &quot;**&quot; for every file.</source>
        <translation>添加 applyTo 及带引号的模式，例如用 &quot;**&quot; 匹配所有文件。</translation>
    </message>
    <message>
        <source>already imported</source>
        <translation>已导入过</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it again, and {agent} writes only a marker there.</source>
        <translation>{cause} 第 {line} 行再次导入它，{agent} 在该处只写入一个标记。</translation>
    </message>
    <message>
        <source>not a relative path</source>
        <translation>不是相对路径</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it by an absolute or ~/ path, which {agent} refuses.</source>
        <translation>{cause} 第 {line} 行用绝对路径或 ~/ 路径导入它，{agent} 不接受这类路径。</translation>
    </message>
    <message>
        <source>Copy the file into the project, and import it by a relative path.</source>
        <translation>将文件复制到项目中，并用相对路径导入。</translation>
    </message>
    <message>
        <source>no dot or slash in the path</source>
        <translation>路径中没有点或斜杠</translation>
    </message>
    <message>
        <source>Line {line} of {cause} names it, but {agent} imports only a path that holds a dot or a slash.</source>
        <translation>{cause} 第 {line} 行提及了它，但 {agent} 只导入含点或斜杠的路径。</translation>
    </message>
    <message>
        <source>Write @./{detail}.</source>
        <translation>写成 @./{detail}。</translation>
    </message>
    <message>
        <source>past 64 imports</source>
        <translation>超过 64 个导入</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} takes only 64 imports for one instruction file.</source>
        <translation>{cause} 第 {line} 行导入了它，但 {agent} 对每个指令文件只处理 64 个导入。</translation>
    </message>
    <message>
        <source>Import fewer files, or join some of them.</source>
        <translation>少导入一些文件，或合并其中几个。</translation>
    </message>
    <message>
        <source>past 512 KiB of imports</source>
        <translation>导入超过 512 KiB</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but it does not fit in the 512 KiB that {agent} imports for one instruction file.</source>
        <translation>{cause} 第 {line} 行导入了它，但 {agent} 对每个指令文件只导入 512 KiB，已容纳不下。</translation>
    </message>
    <message>
        <source>Shorten it, or import less before it.</source>
        <translation>缩短它，或减少在它之前导入的内容。</translation>
    </message>
    <message>
        <source>the workspace is outside the home folder</source>
        <translation>工作区位于主文件夹之外</translation>
    </message>
    <message>
        <source>Users report that {agent} finds the files in the home folder only by walking up from a workspace inside it.</source>
        <translation>据用户反馈，{agent} 只有从主文件夹内的工作区向上查找，才能找到主文件夹中的文件。</translation>
    </message>
    <message>
        <source>Put the text in User Rules, in the settings of {agent}.</source>
        <translation>将文本写入 {agent} 设置中的 User Rules。</translation>
    </message>
    <message>
        <source>not at the project root</source>
        <translation>不在项目根目录</translation>
    </message>
    <message>
        <source>{agent} reads .cursorrules only at the project root.</source>
        <translation>{agent} 只读取项目根目录的 .cursorrules。</translation>
    </message>
    <message>
        <source>Move its text into an AGENTS.md in the same folder.</source>
        <translation>将其文本移入同一文件夹的 AGENTS.md。</translation>
    </message>
    <message>
        <source>below the workspace</source>
        <translation>位于工作区下级</translation>
    </message>
    <message>
        <source>{agent} is not known to read CLAUDE.local.md below the workspace.</source>
        <translation>尚无证据表明 {agent} 会读取工作区下级的 CLAUDE.local.md。</translation>
    </message>
    <message>
        <source>Move it to the top of the workspace.</source>
        <translation>将它移到工作区顶层。</translation>
    </message>
    <message>
        <source>User Rules, Team Rules and plugins may add to this. They are kept in your {agent} account.</source>
        <translation>User Rules、Team Rules 和插件可能添加更多内容。它们保存在你的 {agent} 账户中。</translation>
    </message>
    <message>
        <source>not an .mdc file</source>
        <translation>不是 .mdc 文件</translation>
    </message>
    <message>
        <source>In .cursor/rules, {agent} reads only names that end in .mdc.</source>
        <translation>在 .cursor/rules 中，{agent} 只读取以 .mdc 结尾的文件。</translation>
    </message>
    <message>
        <source>Rename it to end in .mdc, and give it frontmatter.</source>
        <translation>将它改名为以 .mdc 结尾，并添加 frontmatter。</translation>
    </message>
    <message>
        <source>no frontmatter</source>
        <translation>没有 frontmatter</translation>
    </message>
    <message>
        <source>Users report that {agent} skips a rule that has no frontmatter.</source>
        <translation>据用户反馈，{agent} 会跳过没有 frontmatter 的规则。</translation>
    </message>
    <message>
        <source>Begin it with the three lines ---, alwaysApply: true and ---.</source>
        <translation>在开头写入三行：---、alwaysApply: true 和 ---。</translation>
    </message>
    <message>
        <source>{detail} does nothing</source>
        <translation>{detail} 不起作用</translation>
    </message>
    <message>
        <source>{agent} does not know the key {detail} in line {line}.</source>
        <translation>{agent} 不认识第 {line} 行的键 {detail}。</translation>
    </message>
    <message>
        <source>Use alwaysApply or globs, spelled exactly so.</source>
        <translation>使用 alwaysApply 或 globs，拼写须完全一致。</translation>
    </message>
    <message>
        <source>alwaysApply is not a bare true</source>
        <translation>alwaysApply 不是单纯的 true</translation>
    </message>
    <message>
        <source>Line {line} sets alwaysApply to {detail}. Only a bare true is known to work in {agent}.</source>
        <translation>第 {line} 行将 alwaysApply 设为 {detail}。已知在 {agent} 中只有单纯的 true 有效。</translation>
    </message>
    <message>
        <source>Write alwaysApply: true.</source>
        <translation>写成 alwaysApply: true。</translation>
    </message>
    <message>
        <source>globs in brackets</source>
        <translation>globs 带方括号</translation>
    </message>
    <message>
        <source>{agent} does not read frontmatter as YAML, and users report that {detail} never matches.</source>
        <translation>{agent} 不按 YAML 解析 frontmatter，且据用户反馈，{detail} 从不匹配。</translation>
    </message>
    <message>
        <source>Write bare patterns with commas between them, as in globs: *.ts, src/**.</source>
        <translation>直接写出模式并以逗号分隔，例如 globs: *.ts, src/**。</translation>
    </message>
    <message>
        <source>globs with quotes or braces</source>
        <translation>globs 带引号或花括号</translation>
    </message>
    <message>
        <source>{agent} is reported to keep quotes and to split braces at their commas, so {detail} does not match what it seems to.</source>
        <translation>据反馈，{agent} 会保留引号，并在花括号内的逗号处拆分，因此 {detail} 的匹配结果与预期不符。</translation>
    </message>
    <message>
        <source>some globs have quotes or braces</source>
        <translation>部分 glob 带引号或花括号</translation>
    </message>
    <message>
        <source>globs in a YAML list</source>
        <translation>globs 写成了 YAML 列表</translation>
    </message>
    <message>
        <source>Reports conflict on whether {agent} reads globs from a YAML list. Here it is taken to.</source>
        <translation>关于 {agent} 能否从 YAML 列表读取 globs，反馈不一。这里假定可以。</translation>
    </message>
    <message>
        <source>too complex to show</source>
        <translation>过于复杂，无法显示</translation>
    </message>
    <message>
        <source>Its frontmatter is past Precedent&apos;s limit of 1 MiB, 1,000 patterns or 4,096 bytes in a pattern. {agent} may still apply it.</source>
        <translation>它的 frontmatter 超出 Precedent 的上限：1 MiB、1,000 个模式或每个模式 4,096 字节。{agent} 仍可能应用它。</translation>
    </message>
    <message>
        <source>Use fewer and shorter patterns.</source>
        <translation>使用更少、更短的模式。</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>不起作用</translation>
    </message>
    <message>
        <source>This key does not change what {agent} loads at launch.</source>
        <translation>此键不影响 {agent} 启动时加载的内容。</translation>
    </message>
    <message>
        <source>contextFileName is ignored</source>
        <translation>contextFileName 被忽略</translation>
    </message>
    <message>
        <source>{cause} uses the old key contextFileName, which {agent} ignores.</source>
        <translation>{cause} 使用了旧键 contextFileName，{agent} 会忽略它。</translation>
    </message>
    <message>
        <source>Move the value to context.fileName.</source>
        <translation>将该值移到 context.fileName。</translation>
    </message>
    <message>
        <source>{cause} is not read from here</source>
        <translation>在此处不读取 {cause}</translation>
    </message>
    <message>
        <source>{cause} lists its name, but {agent} reads project settings only in the folder where it is launched.</source>
        <translation>{cause} 列出了它的名称，但 {agent} 只读取启动文件夹中的项目设置。</translation>
    </message>
    <message>
        <source>Import it from a GEMINI.md beside it, which works from every folder.</source>
        <translation>在同级的 GEMINI.md 中导入它，这样从任何文件夹启动都有效。</translation>
    </message>
    <message>
        <source>{cause} replaces the names</source>
        <translation>{cause} 取代了名称列表</translation>
    </message>
    <message>
        <source>context.fileName in {cause} replaces the list that holds its name.</source>
        <translation>{cause} 中的 context.fileName 取代了含有其名称的列表。</translation>
    </message>
    <message>
        <source>Add its name to the list in {cause}.</source>
        <translation>将其名称加入 {cause} 中的列表。</translation>
    </message>
    <message>
        <source>no such folder</source>
        <translation>文件夹不存在</translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists an include directory that is not a folder when seen from here.</source>
        <translation>{cause} 第 {line} 行列出的包含目录从此处看并不是文件夹。</translation>
    </message>
    <message>
        <source>Correct context.includeDirectories in {cause}.</source>
        <translation>更正 {cause} 中的 context.includeDirectories。</translation>
    </message>
    <message>
        <source>not in context.fileName</source>
        <translation>未列入 context.fileName</translation>
    </message>
    <message>
        <source>{agent} reads AGENTS.md only when context.fileName lists it.</source>
        <translation>只有 context.fileName 列出了 AGENTS.md，{agent} 才会读取它。</translation>
    </message>
    <message>
        <source>Write @AGENTS.md in a GEMINI.md beside it, or add it to context.fileName.</source>
        <translation>在同级的 GEMINI.md 中写入 @AGENTS.md，或将它加入 context.fileName。</translation>
    </message>
    <message>
        <source>taken for an import</source>
        <translation>被误认为导入</translation>
    </message>
    <message>
        <source>{agent} takes @{detail} on line {line} of {cause} for an import, and sends an error in its place.</source>
        <translation>{agent} 把 {cause} 第 {line} 行的 @{detail} 当作导入，并在该处改发一条错误信息。</translation>
    </message>
    <message>
        <source>Put the word in backticks.</source>
        <translation>用反引号括起该词。</translation>
    </message>
    <message>
        <source>cut with the tool result</source>
        <translation>随工具结果一起截断</translation>
    </message>
    <message>
        <source>It follows the text of the file being read in one result, which {agent} cuts at {detail} bytes. The rest is not sent again.</source>
        <translation>它紧接在所读文件的文本之后，同属一个结果，而 {agent} 在 {detail} 字节处截断该结果。其余部分不会再发送。</translation>
    </message>
    <message>
        <source>Shorten it, or import it from a file that loads at the start.</source>
        <translation>缩短它，或在启动时加载的文件中导入它。</translation>
    </message>
    <message>
        <source>the tool result is full</source>
        <translation>工具结果已满</translation>
    </message>
    <message>
        <source>It would follow the text of the file being read, but the {detail} bytes of the result are used up before it. It is not sent again.</source>
        <translation>它本应紧接在所读文件的文本之后，但结果的 {detail} 字节在此之前已用尽。它不会再发送。</translation>
    </message>
    <message>
        <source>Import it from a file that loads at the start.</source>
        <translation>在启动时加载的文件中导入它。</translation>
    </message>
    <message>
        <source>outside the workspace</source>
        <translation>位于工作区之外</translation>
    </message>
    <message>
        <source>The file being worked on is outside the launch folder, so {agent} refuses to read it.</source>
        <translation>正在处理的文件位于启动文件夹之外，因此 {agent} 拒绝读取。</translation>
    </message>
    <message>
        <source>Launch higher up, or add the folder to context.includeDirectories.</source>
        <translation>在更上层启动，或将该文件夹加入 context.includeDirectories。</translation>
    </message>
    <message>
        <source>the read is refused</source>
        <translation>读取被拒绝</translation>
    </message>
    <message>
        <source>{agent} refuses to read {cause}, so nothing loads with it.</source>
        <translation>{agent} 拒绝读取 {cause}，因此不会随之加载任何内容。</translation>
    </message>
    <message>
        <source>{cause} ignores the file</source>
        <translation>{cause} 忽略了该文件</translation>
    </message>
    <message>
        <source>{cause} ignores the file being worked on, so {agent} refuses to read it and nothing loads with it.</source>
        <translation>{cause} 忽略了正在处理的文件，因此 {agent} 拒绝读取，也不会随之加载任何内容。</translation>
    </message>
    <message>
        <source>Stop ignoring that file, or include it again in .geminiignore.</source>
        <translation>不再忽略该文件，或在 .geminiignore 中重新包含它。</translation>
    </message>
    <message>
        <source>The place of the cut is an estimate, good to a few dozen bytes.</source>
        <translation>截断位置是估算值，误差在几十字节以内。</translation>
    </message>
    <message>
        <source>folder not trusted</source>
        <translation>文件夹不受信任</translation>
    </message>
    <message>
        <source>Going by {detail}, this folder is not trusted, so {agent} refuses to run a prompt here. An interactive launch sends only the user&apos;s own files.</source>
        <translation>根据 {detail}，此文件夹不受信任，因此 {agent} 拒绝在此运行提示词。以交互方式启动时只发送用户自己的文件。</translation>
    </message>
    <message>
        <source>Trust the folder in {agent}.</source>
        <translation>在 {agent} 中信任该文件夹。</translation>
    </message>
    <message>
        <source>extension disabled</source>
        <translation>扩展已禁用</translation>
    </message>
    <message>
        <source>{cause} disables its extension in this folder.</source>
        <translation>{cause} 在此文件夹中禁用了它所属的扩展。</translation>
    </message>
    <message>
        <source>Enable the extension, if you want it here.</source>
        <translation>如需在此使用，请启用该扩展。</translation>
    </message>
    <message>
        <source>extension not valid</source>
        <translation>扩展无效</translation>
    </message>
    <message>
        <source>{cause} is missing or malformed, or lacks a valid name or version.</source>
        <translation>{cause} 不存在、格式有误，或缺少有效的名称或版本。</translation>
    </message>
    <message>
        <source>Correct {cause}.</source>
        <translation>更正 {cause}。</translation>
    </message>
    <message>
        <source>not the extension&apos;s context file</source>
        <translation>不是该扩展的上下文文件</translation>
    </message>
    <message>
        <source>contextFileName in {cause} does not list it.</source>
        <translation>{cause} 中的 contextFileName 未列出它。</translation>
    </message>
    <message>
        <source>Add it to contextFileName.</source>
        <translation>将它加入 contextFileName。</translation>
    </message>
    <message>
        <source>{cause} turns it off</source>
        <translation>被 {cause} 停用</translation>
    </message>
    <message>
        <source>{agent} loads one kind of file at launch, and {cause} ranks higher.</source>
        <translation>{agent} 启动时只加载一类文件，而 {cause} 优先级更高。</translation>
    </message>
    <message>
        <source>Move the text of {cause} into AGENTS.md, and delete {cause}.</source>
        <translation>将 {cause} 的文本移入 AGENTS.md，并删除 {cause}。</translation>
    </message>
    <message>
        <source>{agent} takes only the nearest file of this kind, which is {cause}.</source>
        <translation>{agent} 只采用最近的此类文件，即 {cause}。</translation>
    </message>
    <message>
        <source>Merge the two files, or rename both to AGENTS.md.</source>
        <translation>合并这两个文件，或都改名为 AGENTS.md。</translation>
    </message>
    <message>
        <source>above the launch folder</source>
        <translation>位于启动文件夹上级</translation>
    </message>
    <message>
        <source>{agent} does not look above its launch folder for CLAUDE.md or Cursor&apos;s rules.</source>
        <translation>{agent} 不在启动文件夹的上级查找 CLAUDE.md 或 Cursor 的规则。</translation>
    </message>
    <message>
        <source>Put the text in AGENTS.md, or launch {agent} in {cause}.</source>
        <translation>将文本写入 AGENTS.md，或在 {cause} 中启动 {agent}。</translation>
    </message>
    <message>
        <source>{cause} ranks higher</source>
        <translation>{cause} 优先级更高</translation>
    </message>
    <message>
        <source>If {agent} needs this text, put it in {cause}.</source>
        <translation>如果 {agent} 需要此文本，请将其写入 {cause}。</translation>
    </message>
    <message>
        <source>the scanner blocks line {line}</source>
        <translation>扫描器拦截了第 {line} 行</translation>
    </message>
    <message>
        <source>{agent} takes line {line} for a prompt injection ({detail}), and sends a notice in place of the whole file.</source>
        <translation>{agent} 将第 {line} 行视为提示词注入（{detail}），并用一条通知代替整个文件。</translation>
    </message>
    <message>
        <source>Reword line {line}, or delete the invisible character in it.</source>
        <translation>改写第 {line} 行，或删除其中的不可见字符。</translation>
    </message>
    <message>
        <source>sent, with a warning</source>
        <translation>已发送，但有警告</translation>
    </message>
    <message>
        <source>{agent} takes line {line} for a prompt injection ({detail}), but sends the user&apos;s own file anyway.</source>
        <translation>{agent} 将第 {line} 行视为提示词注入（{detail}），但这是用户自己的文件，仍会发送。</translation>
    </message>
    <message>
        <source>cut at the limit</source>
        <translation>在上限处截断</translation>
    </message>
    <message>
        <source>Below its launch folder, {agent} cuts the middle out of a file of over {detail} characters. No setting changes that.</source>
        <translation>对于启动文件夹下级中超过 {detail} 个字符的文件，{agent} 会截去中间部分。这无法通过设置更改。</translation>
    </message>
    <message>
        <source>Shorten the file, or launch {agent} in its folder.</source>
        <translation>缩短该文件，或在其所在文件夹中启动 {agent}。</translation>
    </message>
    <message>
        <source>When it reads a file, {agent} adds instructions only from inside {cause}.</source>
        <translation>读取文件时，{agent} 只添加 {cause} 之内的指令。</translation>
    </message>
    <message>
        <source>Launch {agent} in or above this file&apos;s folder.</source>
        <translation>在此文件所在的文件夹或其上级启动 {agent}。</translation>
    </message>
    <message>
        <source>inside {cause}</source>
        <translation>位于 {cause} 之内</translation>
    </message>
    <message>
        <source>By its name, {agent} takes {cause} for a build or vendor folder, and adds nothing from it.</source>
        <translation>{agent} 根据名称将 {cause} 视为构建或第三方代码文件夹，不添加其中的任何内容。</translation>
    </message>
    <message>
        <source>Launch {agent} in this file&apos;s folder, or rename {cause}.</source>
        <translation>在此文件所在的文件夹中启动 {agent}，或重命名 {cause}。</translation>
    </message>
    <message>
        <source>too far above the file</source>
        <translation>比所读文件高出太多层</translation>
    </message>
    <message>
        <source>When it reads a file, {agent} looks only in its folder and the four above that.</source>
        <translation>读取文件时，{agent} 只查找该文件所在的文件夹及其上四级。</translation>
    </message>
    <message>
        <source>Launch {agent} in or below this file&apos;s folder.</source>
        <translation>在此文件所在的文件夹或其下级启动 {agent}。</translation>
    </message>
    <message>
        <source>launched in a home folder</source>
        <translation>在主文件夹中启动</translation>
    </message>
    <message>
        <source>{agent} takes {cause} for a home folder, and adds nothing from the folders in it.</source>
        <translation>{agent} 将 {cause} 视为主文件夹，不添加其子文件夹中的任何内容。</translation>
    </message>
    <message>
        <source>Launch {agent} in this file&apos;s folder.</source>
        <translation>在此文件所在的文件夹中启动 {agent}。</translation>
    </message>
    <message>
        <source>mistaken for {cause}</source>
        <translation>被误认为 {cause}</translation>
    </message>
    <message>
        <source>{agent} skips it as a copy of {cause}, although that file is not sent.</source>
        <translation>{agent} 将它当作 {cause} 的副本而跳过，但那个文件并未发送。</translation>
    </message>
    <message>
        <source>Put the text in a file that {agent} sends.</source>
        <translation>将文本写入 {agent} 会发送的文件。</translation>
    </message>
    <message>
        <source>The files that {agent} adds on a read come in no fixed order.</source>
        <translation>{agent} 在读取时添加的文件没有固定顺序。</translation>
    </message>
    <message>
        <source>links out of the project</source>
        <translation>链接到项目之外</translation>
    </message>
    <message>
        <source>A link takes it out of the area in which {agent} follows links.</source>
        <translation>链接指向了 {agent} 允许跟随的范围之外。</translation>
    </message>
    <message>
        <source>Replace the link with a copy of the text.</source>
        <translation>将链接替换为文本的副本。</translation>
    </message>
    <message>
        <source>links to secrets</source>
        <translation>链接到机密文件</translation>
    </message>
    <message>
        <source>It is a link to a file of secrets, which {agent} refuses to read.</source>
        <translation>它是指向机密文件的链接，{agent} 拒绝读取。</translation>
    </message>
    <message>
        <source>Point the link at a file of instructions.</source>
        <translation>让链接指向指令文件。</translation>
    </message>
    <message>
        <source>context_file_max_chars is passed</source>
        <translation>超出 context_file_max_chars</translation>
    </message>
    <message>
        <source>It is over {detail} characters (context_file_max_chars), alone or with the files sent beside it, so {agent} cuts out the middle.</source>
        <translation>它单独或连同一起发送的文件超过 {detail} 个字符（context_file_max_chars），因此 {agent} 截去中间部分。</translation>
    </message>
    <message>
        <source>Shorten the files, or raise context_file_max_chars in ~/.hermes/config.yaml.</source>
        <translation>缩短这些文件，或在 ~/.hermes/config.yaml 中调高 context_file_max_chars。</translation>
    </message>
    <message>
        <source>The text is over {detail} characters (context_file_max_chars), and all of this file lies in the middle that {agent} cuts out.</source>
        <translation>文本超过 {detail} 个字符（context_file_max_chars），而此文件整个位于 {agent} 截去的中间部分。</translation>
    </message>
    <message>
        <source>wrong value</source>
        <translation>值有误</translation>
    </message>
    <message>
        <source>{agent} ignores {detail} unless it is a number above 0.</source>
        <translation>{detail} 必须是大于 0 的数字，否则 {agent} 会忽略它。</translation>
    </message>
    <message>
        <source>Write a number, without quotes.</source>
        <translation>写成数字，不要加引号。</translation>
    </message>
    <message>
        <source>names a missing file</source>
        <translation>指定的文件不存在</translation>
    </message>
    <message>
        <source>Line {line} of {cause} asks for the text of a file that cannot be read.</source>
        <translation>{cause} 第 {line} 行引用了一个无法读取的文件的文本。</translation>
    </message>
    <message>
        <source>Create that file, or correct its path in {cause}.</source>
        <translation>创建该文件，或在 {cause} 中更正其路径。</translation>
    </message>
    <message>
        <source>too large to show</source>
        <translation>过大，无法显示</translation>
    </message>
    <message>
        <source>{cause} is past Precedent&apos;s limit of 16 MiB or 1,000 instructions. {agent} may still accept it.</source>
        <translation>{cause} 超出 Precedent 的上限：16 MiB 或 1,000 条指令。{agent} 仍可能接受它。</translation>
    </message>
    <message>
        <source>Shorten {cause}.</source>
        <translation>缩短 {cause}。</translation>
    </message>
    <message>
        <source>Text that is downloaded from a URL follows, and is not shown.</source>
        <translation>其后还有从 URL 下载的文本，这里未显示。</translation>
    </message>
    <message>
        <source>The matches of one pattern are sent in no fixed order. They are shown sorted.</source>
        <translation>同一模式匹配到的文件没有固定的发送顺序，这里排序后显示。</translation>
    </message>
    <message>
        <source>listed in {cause}</source>
        <translation>列于 {cause}</translation>
    </message>
    <message>
        <source>The instructions list in {cause} names it.</source>
        <translation>{cause} 中的 instructions 列表指定了它。</translation>
    </message>
    <message>
        <source>{cause} hides it</source>
        <translation>被 {cause} 遮蔽</translation>
    </message>
    <message>
        <source>{agent} takes files of one name only between the launch folder and the root, and {cause} decides which.</source>
        <translation>在启动文件夹到根目录之间，{agent} 只采用一种文件名，而 {cause} 决定了是哪一种。</translation>
    </message>
    <message>
        <source>Use one name throughout, or list it under instructions in opencode.json.</source>
        <translation>统一使用一种文件名，或将它列入 opencode.json 的 instructions。</translation>
    </message>
    <message>
        <source>{agent} falls back to it only when {cause} does not exist.</source>
        <translation>只有 {cause} 不存在时，{agent} 才会改用它。</translation>
    </message>
    <message>
        <source>To send both, list it under instructions in opencode.json.</source>
        <translation>要同时发送两者，请将它列入 opencode.json 的 instructions。</translation>
    </message>
    <message>
        <source>{cause} is a bad link</source>
        <translation>{cause} 是无效链接</translation>
    </message>
    <message>
        <source>{agent} fails to follow {cause}, and so gives up on every file of that name.</source>
        <translation>{agent} 无法跟随 {cause}，因此放弃所有同名文件。</translation>
    </message>
    <message>
        <source>beside the launch folder</source>
        <translation>与启动文件夹并列</translation>
    </message>
    <message>
        <source>When it reads a file, {agent} adds only what lies below the launch folder.</source>
        <translation>读取文件时，{agent} 只添加启动文件夹下级的内容。</translation>
    </message>
    <message>
        <source>Launch higher up, or list it under instructions in opencode.json.</source>
        <translation>在更上层启动，或将它列入 opencode.json 的 instructions。</translation>
    </message>
    <message>
        <source>It is the file being read, so {agent} does not add it a second time.</source>
        <translation>它就是正在读取的文件，因此 {agent} 不再重复添加。</translation>
    </message>
    <message>
        <source>not found from the launch folder</source>
        <translation>从启动文件夹找不到</translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it by a relative path, which {agent} looks up from the launch folder and its parents, not from the config file.</source>
        <translation>{cause} 第 {line} 行用相对路径列出它，而 {agent} 从启动文件夹及其上级查找该路径，并非从配置文件所在处。</translation>
    </message>
    <message>
        <source>Write the path from the repository root, or begin it with ~/.</source>
        <translation>从仓库根目录写起，或以 ~/ 开头。</translation>
    </message>
    <message>
        <source>wildcard in an absolute folder</source>
        <translation>绝对路径的文件夹含通配符</translation>
    </message>
    <message>
        <source>Line {line} of {cause} lists it by an absolute pattern, in which {agent} takes only the last part for a pattern.</source>
        <translation>{cause} 第 {line} 行用绝对路径模式列出它，而 {agent} 只把最后一段当作模式。</translation>
    </message>
    <message>
        <source>Make the pattern relative, or write one entry for each folder.</source>
        <translation>改用相对路径模式，或为每个文件夹各写一项。</translation>
    </message>
    <message>
        <source>{cause} replaces the list</source>
        <translation>{cause} 取代了该列表</translation>
    </message>
    <message>
        <source>The instructions list in {cause} replaces the one that names it.</source>
        <translation>{cause} 中的 instructions 列表取代了指定它的列表。</translation>
    </message>
    <message>
        <source>Keep one global config file.</source>
        <translation>只保留一个全局配置文件。</translation>
    </message>
    <message>
        <source>pattern too wide to follow</source>
        <translation>模式范围过大，无法遍历</translation>
    </message>
    <message>
        <source>The pattern {detail} is too complex or covers more than Precedent&apos;s limit of 50,000 folders, so files may be missing here. {agent} still searches.</source>
        <translation>模式 {detail} 过于复杂，或超出 Precedent 的 50,000 个文件夹上限，因此这里可能缺少文件。{agent} 仍会搜索。</translation>
    </message>
    <message>
        <source>Begin the pattern with the name of a folder.</source>
        <translation>让模式以文件夹名开头。</translation>
    </message>
    <message>
        <source>remote, not shown</source>
        <translation>远程内容，未显示</translation>
    </message>
    <message>
        <source>{agent} downloads it and sends it last. Precedent uses no network, so its text is not shown.</source>
        <translation>{agent} 会下载它并最后发送。Precedent 不使用网络，因此不显示其文本。</translation>
    </message>
    <message>
        <source>matches no file</source>
        <translation>不匹配任何文件</translation>
    </message>
    <message>
        <source>Launched here, {agent} finds no file for this entry.</source>
        <translation>在此启动时，{agent} 找不到此项对应的文件。</translation>
    </message>
    <message>
        <source>Check the path. A folder needs a pattern such as docs/*.md.</source>
        <translation>检查路径。文件夹需要写成 docs/*.md 这样的模式。</translation>
    </message>
    <message>
        <source>too many entries to show</source>
        <translation>条目过多，无法显示</translation>
    </message>
    <message>
        <source>Keep only rules in this folder, and link it to no large folder.</source>
        <translation>此文件夹中只放规则，且不要链接到大型文件夹。</translation>
    </message>
    <message>
        <source>more than five subfolders deep</source>
        <translation>子文件夹超过五层</translation>
    </message>
    <message>
        <source>{agent} searches a rules folder five subfolders deep, and so does not enter {cause}.</source>
        <translation>{agent} 在规则文件夹中只搜索五层子文件夹，因此不会进入 {cause}。</translation>
    </message>
    <message>
        <source>Move the rule up.</source>
        <translation>将规则上移。</translation>
    </message>
    <message>
        <source>The model is told of it, and gets its text when a file that matches {detail} is attached to the request.</source>
        <translation>模型会获知它的存在，并在请求附带匹配 {detail} 的文件时收到其文本。</translation>
    </message>
    <message>
        <source>only listed</source>
        <translation>仅列出</translation>
    </message>
    <message>
        <source>It has no pattern, so the model is only told of it and may ask for its text.</source>
        <translation>它没有模式，因此模型只会获知它的存在，可按需索取其文本。</translation>
    </message>
    <message>
        <source>To have it sent, give it a pattern such as &quot;**&quot;.</source>
        <translation>要发送它，请为其指定模式，例如 &quot;**&quot;。</translation>
    </message>
    <message>
        <source>applyTo is a list</source>
        <translation>applyTo 是列表</translation>
    </message>
    <message>
        <source>{agent} takes applyTo only as a string, so this rule is listed but never sent.</source>
        <translation>{agent} 只接受字符串形式的 applyTo，因此此规则只会列出，从不发送。</translation>
    </message>
    <message>
        <source>Write one string, with commas between the patterns.</source>
        <translation>写成一个字符串，模式之间用逗号分隔。</translation>
    </message>
    <message>
        <source>paths in place of applyTo</source>
        <translation>用 paths 代替了 applyTo</translation>
    </message>
    <message>
        <source>Outside .claude/rules {agent} ignores paths, so this rule is listed but never sent.</source>
        <translation>在 .claude/rules 之外，{agent} 会忽略 paths，因此此规则只会列出，从不发送。</translation>
    </message>
    <message>
        <source>Write applyTo, as one string with commas between the patterns.</source>
        <translation>改写为 applyTo，用一个字符串，模式之间用逗号分隔。</translation>
    </message>
    <message>
        <source>always on: applyTo is ignored</source>
        <translation>始终启用：applyTo 被忽略</translation>
    </message>
    <message>
        <source>Under .claude/rules {agent} ignores applyTo, so it sends this rule with every request.</source>
        <translation>在 .claude/rules 下，{agent} 会忽略 applyTo，因此每次请求都发送此规则。</translation>
    </message>
    <message>
        <source>Write paths in place of applyTo.</source>
        <translation>用 paths 代替 applyTo。</translation>
    </message>
    <message>
        <source>{agent} tries patterns on absolute paths and takes ! literally, so {detail} matches no file here.</source>
        <translation>{agent} 用模式匹配绝对路径，且按字面处理 !，因此 {detail} 在此不匹配任何文件。</translation>
    </message>
    <message>
        <source>Write the pattern without a leading ./, / or !.</source>
        <translation>模式不要以 ./、/ 或 ! 开头。</translation>
    </message>
    <message>
        <source>{agent} tries patterns on absolute paths and takes ! literally, so {detail} does nothing. The rule&apos;s other patterns work.</source>
        <translation>{agent} 用模式匹配绝对路径，且按字面处理 !，因此 {detail} 不起作用。该规则的其他模式有效。</translation>
    </message>
    <message>
        <source>{detail} is off</source>
        <translation>{detail} 已关闭</translation>
    </message>
    <message>
        <source>The setting {detail} in {cause} is off, so the model is only told of this rule.</source>
        <translation>{cause} 中的设置 {detail} 已关闭，因此模型只会获知此规则的存在。</translation>
    </message>
    <message>
        <source>Change {detail} in {cause}.</source>
        <translation>修改 {cause} 中的 {detail}。</translation>
    </message>
    <message>
        <source>neither true nor false</source>
        <translation>既非 true 也非 false</translation>
    </message>
    <message>
        <source>Line {line} of {cause} gives it a value that is neither true nor false.</source>
        <translation>{cause} 第 {line} 行给它的值既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>写成 true 或 false，不要加引号。</translation>
    </message>
    <message>
        <source>chat.useAgentsMdFile is off</source>
        <translation>chat.useAgentsMdFile 已关闭</translation>
    </message>
    <message>
        <source>It has no effect while chat.useAgentsMdFile is off.</source>
        <translation>chat.useAgentsMdFile 关闭时，它不起作用。</translation>
    </message>
    <message>
        <source>Turn on chat.useAgentsMdFile.</source>
        <translation>启用 chat.useAgentsMdFile。</translation>
    </message>
    <message>
        <source>VS Code promises no order for these files. The opened file stands for one that is attached to the request.</source>
        <translation>VS Code 不保证这些文件的顺序。这里以打开的文件代表请求附带的文件。</translation>
    </message>
    <message>
        <source>A settings file is malformed and is left out here. VS Code may still apply a part of it.</source>
        <translation>有一个设置文件格式有误，这里已略去。VS Code 仍可能应用其中一部分。</translation>
    </message>
    <message>
        <source>above the open folder</source>
        <translation>位于所打开文件夹的上级</translation>
    </message>
    <message>
        <source>{agent} looks no higher than {cause}, the folder that is open.</source>
        <translation>{agent} 向上最多查找到所打开的文件夹 {cause}。</translation>
    </message>
    <message>
        <source>Open the repository root, or turn on chat.useCustomizationsInParentRepositories.</source>
        <translation>打开仓库根目录，或启用 chat.useCustomizationsInParentRepositories。</translation>
    </message>
    <message>
        <source>no trusted repository above</source>
        <translation>上级没有受信任的仓库</translation>
    </message>
    <message>
        <source>Looking upwards from {cause}, {agent} finds no trusted repository with a .git folder below the home folder.</source>
        <translation>从 {cause} 向上查找时，{agent} 在主文件夹之下找不到带 .git 文件夹的受信任仓库。</translation>
    </message>
    <message>
        <source>Trust the repository root, or run git init there.</source>
        <translation>信任仓库根目录，或在该处运行 git init。</translation>
    </message>
    <message>
        <source>nested files are off</source>
        <translation>嵌套文件已关闭</translation>
    </message>
    <message>
        <source>{agent} reads no AGENTS.md below the open folder, since chat.useNestedAgentsMdFiles is off.</source>
        <translation>chat.useNestedAgentsMdFiles 已关闭，因此 {agent} 不读取所打开文件夹下级的 AGENTS.md。</translation>
    </message>
    <message>
        <source>Turn on chat.useNestedAgentsMdFiles in .vscode/settings.json, or write a rule with applyTo.</source>
        <translation>在 .vscode/settings.json 中启用 chat.useNestedAgentsMdFiles，或编写带 applyTo 的规则。</translation>
    </message>
    <message>
        <source>{agent} tells the model where this nested AGENTS.md is, but does not send its text.</source>
        <translation>{agent} 会告诉模型此嵌套 AGENTS.md 的位置，但不发送其文本。</translation>
    </message>
    <message>
        <source>To have it sent, write a rule with applyTo.</source>
        <translation>要发送它，请编写带 applyTo 的规则。</translation>
    </message>
    <message>
        <source>the search leaves it out</source>
        <translation>被搜索排除</translation>
    </message>
    <message>
        <source>The editor&apos;s file search passes over it: files.exclude, search.exclude or git ignores it, or it is in a linked folder.</source>
        <translation>编辑器的文件搜索会跳过它：它被 files.exclude、search.exclude 或 git 忽略，或位于链接的文件夹中。</translation>
    </message>
    <message>
        <source>in a nested .github</source>
        <translation>位于嵌套的 .github 中</translation>
    </message>
    <message>
        <source>{agent} reads no .github folder below the folder that is open.</source>
        <translation>{agent} 不读取所打开文件夹下级的 .github 文件夹。</translation>
    </message>
    <message>
        <source>Make it a rule in the open folder&apos;s .github/instructions, with an applyTo for this folder.</source>
        <translation>将它改为所打开文件夹的 .github/instructions 中的规则，并用 applyTo 指定此文件夹。</translation>
    </message>
    <message>
        <source>linked from {cause}</source>
        <translation>链接自 {cause}</translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it.</source>
        <translation>{cause} 第 {line} 行链接到它。</translation>
    </message>
    <message>
        <source>linked, but links are off</source>
        <translation>已链接，但链接功能已关闭</translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but chat.includeReferencedInstructions is off.</source>
        <translation>{cause} 第 {line} 行链接到它，但 chat.includeReferencedInstructions 已关闭。</translation>
    </message>
    <message>
        <source>Turn on chat.includeReferencedInstructions to have it attached.</source>
        <translation>启用 chat.includeReferencedInstructions 即可附加它。</translation>
    </message>
    <message>
        <source>linked, but not followed</source>
        <translation>已链接，但未跟随</translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but {agent} follows links only from rules and copilot-instructions.md.</source>
        <translation>{cause} 第 {line} 行链接到它，但 {agent} 只跟随规则和 copilot-instructions.md 中的链接。</translation>
    </message>
    <message>
        <source>Link to it from .github/copilot-instructions.md.</source>
        <translation>从 .github/copilot-instructions.md 链接到它。</translation>
    </message>
    <message>
        <source>linked, but missing</source>
        <translation>已链接，但不存在</translation>
    </message>
    <message>
        <source>Line {line} of {cause} links to it, but there is no such file.</source>
        <translation>{cause} 第 {line} 行链接到它，但该文件不存在。</translation>
    </message>
    <message>
        <source>Correct the link.</source>
        <translation>更正链接。</translation>
    </message>
    <message>
        <source>This user cannot list the folder, so nothing in it was audited.</source>
        <translation>当前用户无法列出该文件夹，因此其中的内容均未审计。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>检查其权限。</translation>
    </message>
    <message>
        <source>{agent} gets no instructions here: it reads neither this file nor any other.</source>
        <translation>{agent} 在此收不到任何指令：它既不读取此文件，也不读取其他文件。</translation>
    </message>
    <message>
        <source>Add {detail}, as a link to this file or with the text that {agent} needs.</source>
        <translation>添加 {detail}，可链接到此文件，也可写入 {agent} 所需的文本。</translation>
    </message>
    <message>
        <source>Add the line &quot;read: {file}&quot; to .aider.conf.yml.</source>
        <translation>在 .aider.conf.yml 中添加一行“read: {file}”。</translation>
    </message>
    <message>
        <source>{agent} gets {cause} in its place, while other agents get this file. The two hold different text.</source>
        <translation>{agent} 收到的是 {cause}，其他智能体收到的则是此文件。两者文本不同。</translation>
    </message>
    <message>
        <source>Keep the shared text in AGENTS.md. Make {cause} a link to it, or begin that with the line @AGENTS.md.</source>
        <translation>将共用文本放在 AGENTS.md 中。把 {cause} 设为指向它的链接，或在其首行写入 @AGENTS.md。</translation>
    </message>
    <message>
        <source>As {agent} reads them, its globs ({detail}) match no file in the repository.</source>
        <translation>按 {agent} 的解读方式，它的 glob（{detail}）不匹配仓库中的任何文件。</translation>
    </message>
    <message>
        <source>Correct the globs, or delete the rule if its files are gone.</source>
        <translation>更正 glob；若相关文件已不存在，则删除该规则。</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, but agents read UTF-8, so they get garbled text or none.</source>
        <translation>它以 UTF-16 保存，而智能体按 UTF-8 读取，因此只会收到乱码或收不到文本。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>将它保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Line {line} holds bytes that are not valid UTF-8, so agents do not get it as written.</source>
        <translation>第 {line} 行含有无效的 UTF-8 字节，因此智能体收到的内容与原文不符。</translation>
    </message>
    <message>
        <source>Line {line} holds the invisible character {detail}, so the model reads other text than a reviewer sees.</source>
        <translation>第 {line} 行含有不可见字符 {detail}，因此模型读到的文本与审阅者看到的不同。</translation>
    </message>
    <message>
        <source>Remove the direction and tag characters, and find out who added them.</source>
        <translation>删除方向控制字符和标签字符，并查明是谁添加的。</translation>
    </message>
    <message>
        <source>It holds only the name {detail}, as a link does after a Windows checkout. Agents get that name, not the text.</source>
        <translation>它只含名称 {detail}，就像在 Windows 上检出后的链接。智能体收到的是这个名称，而非文本。</translation>
    </message>
    <message>
        <source>Restore the link (git&apos;s core.symlinks must be true), or replace the name with the import @{detail}.</source>
        <translation>恢复链接（git 的 core.symlinks 须为 true），或将该名称改为导入 @{detail}。</translation>
    </message>
    <message>
        <source>Git tracks it, so everyone gets this file, whose name is meant for one person&apos;s changes.</source>
        <translation>Git 跟踪了它，因此所有人都会收到此文件，而这个文件名本是供个人修改使用的。</translation>
    </message>
    <message>
        <source>Move what the team needs into the shared file. Untrack this one, and add it to .gitignore.</source>
        <translation>将团队所需的内容移入共用文件。取消跟踪此文件，并将它加入 .gitignore。</translation>
    </message>
    <message>
        <source>With this file, the instructions fill {detail}% of what {agent} allows for all of them together.</source>
        <translation>算上此文件，指令已占 {agent} 总量上限的 {detail}%。</translation>
    </message>
    <message>
        <source>It fills {detail}% of what {agent} allows for one file.</source>
        <translation>它已占 {agent} 单个文件上限的 {detail}%。</translation>
    </message>
    <message>
        <source>Shorten or split it before you add more.</source>
        <translation>添加更多内容之前，先缩短或拆分它。</translation>
    </message>
    <message>
        <source>It has the same text as {cause}, and {agent} sends both.</source>
        <translation>它与 {cause} 文本相同，而 {agent} 两者都发送。</translation>
    </message>
    <message>
        <source>Keep the text in one file. If another agent needs the second name, make that a link.</source>
        <translation>只在一个文件中保留文本。若其他智能体需要另一个文件名，请使用链接。</translation>
    </message>
    <message>
        <source>{agent} reaches it a second time, through {cause}, and sends it again.</source>
        <translation>{agent} 经由 {cause} 再次读到它，并重复发送。</translation>
    </message>
    <message>
        <source>Remove the import or the link, unless another agent needs it.</source>
        <translation>删除该导入或链接，除非其他智能体需要它。</translation>
    </message>
    <message>
        <source>It links to a file that is no part of the repository, so the text differs from one machine to the next.</source>
        <translation>它链接到不属于仓库的文件，因此文本因机器而异。</translation>
    </message>
    <message>
        <source>Commit the text, or remove the link.</source>
        <translation>提交该文本，或删除链接。</translation>
    </message>
    <message>
        <source>It pulls in a file that is no part of the repository, so the text differs from one machine to the next.</source>
        <translation>它引入了不属于仓库的文件，因此文本因机器而异。</translation>
    </message>
    <message>
        <source>Commit the text, or name that file in your own user files instead.</source>
        <translation>提交该文本，或改在你自己的用户文件中引用该文件。</translation>
    </message>
    <message>
        <source>{agent} sends it for you, but a clean clone does not have it.</source>
        <translation>{agent} 会为你发送它，但全新克隆中没有它。</translation>
    </message>
    <message>
        <source>If the team needs this text, commit it.</source>
        <translation>如果团队需要此文本，请提交它。</translation>
    </message>
    <message>
        <source>It sets {detail} for you, which changes what {agent} sends. A clean clone does not have it.</source>
        <translation>它为你设置了 {detail}，从而改变 {agent} 发送的内容。全新克隆中没有它。</translation>
    </message>
    <message>
        <source>If the team needs this setting, put it in the project&apos;s settings.</source>
        <translation>如果团队需要此设置，请将其写入项目设置。</translation>
    </message>
    <message>
        <source>It looks like instructions, but {agent} does not read a file of this name in this place.</source>
        <translation>它看起来是指令，但 {agent} 不读取此位置上的这个文件名。</translation>
    </message>
    <message>
        <source>Rename it to {detail}.</source>
        <translation>将它改名为 {detail}。</translation>
    </message>
    <message>
        <source>Move its text into {detail}.</source>
        <translation>将其文本移入 {detail}。</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>已加载</translation>
    </message>
    <message>
        <source>{agent} picks it up.</source>
        <translation>{agent} 会加载它。</translation>
    </message>
    <message>
        <source>waits on trust</source>
        <translation>等待信任</translation>
    </message>
    <message>
        <source>{agent} picks it up only in a trusted folder.</source>
        <translation>{agent} 只在受信任的文件夹中加载它。</translation>
    </message>
    <message>
        <source>{agent} picks it up only if skills.trusted_project_dirs lists the repository.</source>
        <translation>只有 skills.trusted_project_dirs 列出了该仓库，{agent} 才会加载它。</translation>
    </message>
    <message>
        <source>Add the repository to that list in config.yaml.</source>
        <translation>将仓库加入 config.yaml 中的该列表。</translation>
    </message>
    <message>
        <source>{detail} voids its file</source>
        <translation>{detail} 使所在文件失效</translation>
    </message>
    <message>
        <source>{detail} has the wrong type, so {agent} ignores all of {cause}.</source>
        <translation>{detail} 的类型有误，因此 {agent} 忽略整个 {cause}。</translation>
    </message>
    <message>
        <source>Correct {detail} in {cause}.</source>
        <translation>更正 {cause} 中的 {detail}。</translation>
    </message>
    <message>
        <source>waits on approval</source>
        <translation>等待批准</translation>
    </message>
    <message>
        <source>{agent} asks before it uses a server from {file}.</source>
        <translation>{agent} 使用 {file} 中的服务器之前会先询问。</translation>
    </message>
    <message>
        <source>Approve the server in {agent}.</source>
        <translation>在 {agent} 中批准该服务器。</translation>
    </message>
    <message>
        <source>turned down in {cause}</source>
        <translation>已在 {cause} 中拒绝</translation>
    </message>
    <message>
        <source>disabledMcpjsonServers in {cause} lists it.</source>
        <translation>{cause} 中的 disabledMcpjsonServers 列出了它。</translation>
    </message>
    <message>
        <source>Take it off that list.</source>
        <translation>将它从该列表中移除。</translation>
    </message>
    <message>
        <source>{cause} hides its file</source>
        <translation>所在文件被 {cause} 遮蔽</translation>
    </message>
    <message>
        <source>{agent} reads {cause}, and then nothing of {file}.</source>
        <translation>{agent} 读取 {cause} 后便不再读取 {file}。</translation>
    </message>
    <message>
        <source>Move the entry to {cause}.</source>
        <translation>将该条目移到 {cause}。</translation>
    </message>
    <message>
        <source>needs {detail}</source>
        <translation>需要 {detail}</translation>
    </message>
    <message>
        <source>{agent} picks it up only if the setting {detail} is on.</source>
        <translation>只有启用设置 {detail}，{agent} 才会加载它。</translation>
    </message>
    <message>
        <source>Turn on {detail}.</source>
        <translation>启用 {detail}。</translation>
    </message>
    <message>
        <source>{agent} skips a SKILL.md that has no frontmatter.</source>
        <translation>{agent} 会跳过没有 frontmatter 的 SKILL.md。</translation>
    </message>
    <message>
        <source>Begin the file with a name and a description between two lines of ---.</source>
        <translation>在文件开头的两行 --- 之间写入 name 和 description。</translation>
    </message>
    <message>
        <source>too large to list</source>
        <translation>过大，无法列出</translation>
    </message>
    <message>
        <source>{file} holds more than Precedent looks through, so this list is incomplete.</source>
        <translation>{file} 的内容超出 Precedent 的检查范围，因此此列表不完整。</translation>
    </message>
    <message>
        <source>{cause} has the same name, and {agent} takes that one.</source>
        <translation>{cause} 与它同名，{agent} 采用前者。</translation>
    </message>
    <message>
        <source>Rename or remove one of the two.</source>
        <translation>重命名或移除其中一个。</translation>
    </message>
    <message>
        <source>merged under {cause}</source>
        <translation>合并到 {cause}</translation>
    </message>
    <message>
        <source>{agent} merges it key by key with the entry in {cause}, which wins where both have a key.</source>
        <translation>{agent} 将它与 {cause} 中的条目逐键合并，键相同时以后者为准。</translation>
    </message>
    <message>
        <source>the same file as {cause}</source>
        <translation>与 {cause} 是同一文件</translation>
    </message>
    <message>
        <source>This file is already picked up as {cause}.</source>
        <translation>此文件已作为 {cause} 加载。</translation>
    </message>
    <message>
        <source>listed beside {cause}</source>
        <translation>与 {cause} 一并列出</translation>
    </message>
    <message>
        <source>{cause} has the same name, and {agent} lists both.</source>
        <translation>{cause} 与它同名，{agent} 两者都列出。</translation>
    </message>
    <message>
        <source>clashes; chance decides</source>
        <translation>冲突；结果随机</translation>
    </message>
    <message>
        <source>{cause} has the same name. {agent} keeps whichever it finishes reading last.</source>
        <translation>{cause} 与它同名。{agent} 保留最后读完的那个。</translation>
    </message>
    <message>
        <source>clashes; winner not documented</source>
        <translation>冲突；文档未说明取舍</translation>
    </message>
    <message>
        <source>{cause} has the same name. Which of them {agent} takes is not documented.</source>
        <translation>{cause} 与它同名。文档未说明 {agent} 采用哪一个。</translation>
    </message>
    <message>
        <source>Those built into {agent} are not listed.</source>
        <translation>未列出 {agent} 的内置项。</translation>
    </message>
    <message>
        <source>Those that plugins bring are not listed.</source>
        <translation>未列出插件提供的项。</translation>
    </message>
    <message>
        <source>Commands count as skills. Managed skills and plugins are not listed.</source>
        <translation>命令也算作技能。未列出托管技能和插件。</translation>
    </message>
    <message>
        <source>A hook that is not managed runs only after you have reviewed it.</source>
        <translation>非托管的钩子须经你审查后才会运行。</translation>
    </message>
    <message>
        <source>A team&apos;s hooks are not on disk, and are not listed.</source>
        <translation>团队的钩子不在磁盘上，因此未列出。</translation>
    </message>
    <message>
        <source>A server may add instructions of its own, which no file shows.</source>
        <translation>服务器可能添加自己的指令，这些指令不在任何文件中。</translation>
    </message>
    <message>
        <source>The layout of skills.json is not documented, so what it adds is not listed.</source>
        <translation>skills.json 的格式没有文档说明，因此未列出它添加的内容。</translation>
    </message>
    <message>
        <source>Each of these is for one custom agent. Servers in the repository&apos;s settings on GitHub are not on disk, and are not listed.</source>
        <translation>其中每项只用于一个自定义智能体。GitHub 仓库设置中的服务器不在磁盘上，因此未列出。</translation>
    </message>
    <message>
        <source>Builds differ on whether .agents comes first. Skills of plugins and extensions are not listed.</source>
        <translation>.agents 是否优先因版本而异。未列出插件和扩展的技能。</translation>
    </message>
    <message>
        <source>Those that skills.urls fetches are not listed.</source>
        <translation>未列出 skills.urls 获取的技能。</translation>
    </message>
    <message>
        <source>{agent} has plugins in place of hooks. One can rewrite the prompt.</source>
        <translation>{agent} 用插件代替钩子。插件可以改写提示词。</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>{agent} reads it.</source>
        <translation>{agent} 会读取它。</translation>
    </message>
    <message>
        <source>imported by {cause}</source>
        <translation>由 {cause} 导入</translation>
    </message>
    <message>
        <source>{cause} imports it.</source>
        <translation>{cause} 导入了它。</translation>
    </message>
    <message>
        <source>matches {detail}</source>
        <translation>匹配 {detail}</translation>
    </message>
    <message>
        <source>The file being worked on matches {detail}.</source>
        <translation>正在处理的文件匹配 {detail}。</translation>
    </message>
    <message>
        <source>{agent} cuts it at its limit of {detail}.</source>
        <translation>{agent} 在上限 {detail} 处截断它。</translation>
    </message>
    <message>
        <source>cut with {cause}</source>
        <translation>随 {cause} 一起截断</translation>
    </message>
    <message>
        <source>It is imported into {cause}, which {agent} cuts at its limit.</source>
        <translation>它被导入到 {cause} 中，而 {agent} 在上限处截断该文件。</translation>
    </message>
    <message>
        <source>Shorten this file or {cause}.</source>
        <translation>缩短此文件或 {cause}。</translation>
    </message>
    <message>
        <source>same text as {cause}</source>
        <translation>与 {cause} 文本相同</translation>
    </message>
    <message>
        <source>The same text is sent as {cause}.</source>
        <translation>相同文本已作为 {cause} 发送。</translation>
    </message>
    <message>
        <source>sent as {cause}</source>
        <translation>作为 {cause} 发送</translation>
    </message>
    <message>
        <source>This file is sent as {cause}.</source>
        <translation>此文件作为 {cause} 发送。</translation>
    </message>
    <message>
        <source>offered to the model</source>
        <translation>按需提供给模型</translation>
    </message>
    <message>
        <source>The model is told of it and may ask for its text.</source>
        <translation>模型会获知它的存在，可按需索取其文本。</translation>
    </message>
    <message>
        <source>It loads when {agent} works on a file that matches {detail}.</source>
        <translation>{agent} 处理匹配 {detail} 的文件时加载它。</translation>
    </message>
    <message>
        <source>waits for a mention</source>
        <translation>等待提及</translation>
    </message>
    <message>
        <source>It loads only when the user mentions it.</source>
        <translation>仅在用户提及时加载。</translation>
    </message>
    <message>
        <source>waits for a file there</source>
        <translation>等待读取该处的文件</translation>
    </message>
    <message>
        <source>It loads when {agent} reads a file in or below its folder.</source>
        <translation>{agent} 读取其所在文件夹或下级中的文件时加载它。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空文件</translation>
    </message>
    <message>
        <source>It holds no text that {agent} would send.</source>
        <translation>它不含 {agent} 会发送的文本。</translation>
    </message>
    <message>
        <source>Write something in it, or delete it.</source>
        <translation>写入内容，或将其删除。</translation>
    </message>
    <message>
        <source>broken link</source>
        <translation>链接失效</translation>
    </message>
    <message>
        <source>It is a link to {detail}, which does not exist.</source>
        <translation>它是指向 {detail} 的链接，但目标不存在。</translation>
    </message>
    <message>
        <source>Point the link at an existing file.</source>
        <translation>让链接指向存在的文件。</translation>
    </message>
    <message>
        <source>link loop</source>
        <translation>循环链接</translation>
    </message>
    <message>
        <source>It is a link that never reaches a file.</source>
        <translation>此链接永远无法到达文件。</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>It is a folder, a pipe or a device, not a regular file.</source>
        <translation>它是文件夹、管道或设备，而非普通文件。</translation>
    </message>
    <message>
        <source>Replace it with a file.</source>
        <translation>将它替换为文件。</translation>
    </message>
    <message>
        <source>This user cannot read it.</source>
        <translation>当前用户无法读取它。</translation>
    </message>
    <message>
        <source>not valid UTF-8</source>
        <translation>不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>It is not valid UTF-8, so {agent} leaves it out.</source>
        <translation>它不是有效的 UTF-8，因此 {agent} 将其略去。</translation>
    </message>
    <message>
        <source>It takes the prompt past Precedent&apos;s limit of 64 MiB or 10,000 imports, so it is left out here. {agent} may still try to send it.</source>
        <translation>它使提示词超出 Precedent 的上限（64 MiB 或 10,000 个导入），因此这里略去。{agent} 仍可能尝试发送它。</translation>
    </message>
    <message>
        <source>Shorten the files, or import less.</source>
        <translation>缩短这些文件，或减少导入。</translation>
    </message>
    <message>
        <source>override beside it</source>
        <translation>同级有覆盖文件</translation>
    </message>
    <message>
        <source>{agent} reads {cause} in its place.</source>
        <translation>{agent} 改为读取 {cause}。</translation>
    </message>
    <message>
        <source>Merge the two files, or delete or rename {cause}.</source>
        <translation>合并这两个文件，或者删除或重命名 {cause}。</translation>
    </message>
    <message>
        <source>an empty file hides it</source>
        <translation>被空文件遮蔽</translation>
    </message>
    <message>
        <source>{agent} takes {cause} in its place, although that file is empty.</source>
        <translation>{agent} 改为采用 {cause}，尽管该文件是空的。</translation>
    </message>
    <message>
        <source>Delete {cause}.</source>
        <translation>删除 {cause}。</translation>
    </message>
    <message>
        <source>{agent} takes one file from a folder, and {cause} comes first.</source>
        <translation>{agent} 在每个文件夹中只取一个文件，而 {cause} 优先。</translation>
    </message>
    <message>
        <source>above the project root</source>
        <translation>位于项目根目录上级</translation>
    </message>
    <message>
        <source>{agent} looks no higher than {cause}.</source>
        <translation>{agent} 向上最多查找到 {cause}。</translation>
    </message>
    <message>
        <source>Copy or link its text into {cause}.</source>
        <translation>将其文本复制或链接到 {cause} 中。</translation>
    </message>
    <message>
        <source>below the launch folder</source>
        <translation>位于启动文件夹下级</translation>
    </message>
    <message>
        <source>{agent} loads nothing from below the folder in which it is launched.</source>
        <translation>{agent} 不加载启动文件夹下级的任何内容。</translation>
    </message>
    <message>
        <source>Launch it in this file&apos;s folder, or move the text up.</source>
        <translation>在此文件所在的文件夹中启动，或将文本上移。</translation>
    </message>
    <message>
        <source>{detail} turns it off</source>
        <translation>被 {detail} 停用</translation>
    </message>
    <message>
        <source>The setting {detail} in {cause} turns it off.</source>
        <translation>{cause} 中的设置 {detail} 停用了它。</translation>
    </message>
    <message>
        <source>The environment variable {detail} turns it off.</source>
        <translation>环境变量 {detail} 停用了它。</translation>
    </message>
    <message>
        <source>Unset {detail}.</source>
        <translation>取消设置 {detail}。</translation>
    </message>
    <message>
        <source>{detail} points elsewhere</source>
        <translation>{detail} 指向别处</translation>
    </message>
    <message>
        <source>The environment variable {detail} sends {agent} to another folder.</source>
        <translation>环境变量 {detail} 让 {agent} 改用另一个文件夹。</translation>
    </message>
    <message>
        <source>Move the file there, or unset {detail}.</source>
        <translation>将文件移到那里，或取消设置 {detail}。</translation>
    </message>
    <message>
        <source>{agent} reads no project files in a folder that is not trusted.</source>
        <translation>在不受信任的文件夹中，{agent} 不读取任何项目文件。</translation>
    </message>
    <message>
        <source>the agent does not start</source>
        <translation>智能体无法启动</translation>
    </message>
    <message>
        <source>{agent} does not start, because of {detail}.</source>
        <translation>{agent} 因 {detail} 而无法启动。</translation>
    </message>
    <message>
        <source>Correct {detail}.</source>
        <translation>更正 {detail}。</translation>
    </message>
    <message>
        <source>imported, but missing</source>
        <translation>已导入，但不存在</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but there is no such file.</source>
        <translation>{cause} 第 {line} 行导入了它，但该文件不存在。</translation>
    </message>
    <message>
        <source>Correct the path. If it is not meant as an import, put it in backticks.</source>
        <translation>更正路径。若本意不是导入，请用反引号括起。</translation>
    </message>
    <message>
        <source>circular import</source>
        <translation>循环导入</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it again while it is still being imported.</source>
        <translation>它尚在导入过程中，{cause} 第 {line} 行又再次导入它。</translation>
    </message>
    <message>
        <source>Remove that import.</source>
        <translation>删除该导入。</translation>
    </message>
    <message>
        <source>imported too deep</source>
        <translation>导入层级过深</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it, but {agent} follows imports only {detail} levels deep.</source>
        <translation>{cause} 第 {line} 行导入了它，但 {agent} 最多只处理 {detail} 层导入。</translation>
    </message>
    <message>
        <source>Import it from a file nearer the top.</source>
        <translation>在更靠近顶层的文件中导入它。</translation>
    </message>
    <message>
        <source>Line {line} of {cause} imports it from outside the area that {agent} allows.</source>
        <translation>{cause} 第 {line} 行从 {agent} 允许的范围之外导入它。</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>从不读取</translation>
    </message>
    <message>
        <source>{agent} does not read a file of this name in this place.</source>
        <translation>{agent} 不读取此位置上的这个文件名。</translation>
    </message>
    <message>
        <source>To share its text, put it in a file that {agent} reads.</source>
        <translation>要共用其文本，请写入 {agent} 会读取的文件。</translation>
    </message>
    <message>
        <source>Its name or place is close to that of an instruction file, but {agent} does not read it.</source>
        <translation>它的名称或位置与指令文件相近，但 {agent} 不读取它。</translation>
    </message>
    <message>
        <source>Rename or move it.</source>
        <translation>重命名或移动它。</translation>
    </message>
    <message>
        <source>malformed</source>
        <translation>格式有误</translation>
    </message>
    <message>
        <source>{cause} is malformed at line {line}: {detail}</source>
        <translation>{cause} 第 {line} 行格式有误：{detail}</translation>
    </message>
    <message>
        <source>Line {line} of {cause} gives {detail} a value that {agent} rejects.</source>
        <translation>{cause} 第 {line} 行为 {detail} 设置了 {agent} 不接受的值。</translation>
    </message>
    <message>
        <source>{agent} applies {cause} only in a trusted folder.</source>
        <translation>{agent} 只在受信任的文件夹中应用 {cause}。</translation>
    </message>
    <message>
        <source>not read from here</source>
        <translation>在此处不读取</translation>
    </message>
    <message>
        <source>Launched here, {agent} does not read {cause}.</source>
        <translation>在此启动时，{agent} 不读取 {cause}。</translation>
    </message>
    <message>
        <source>Repeat the setting in a file that it reads from here.</source>
        <translation>在从此处启动时会读取的文件中重复该设置。</translation>
    </message>
    <message>
        <source>not a project setting</source>
        <translation>不是项目级设置</translation>
    </message>
    <message>
        <source>{agent} ignores this key in a project&apos;s settings.</source>
        <translation>{agent} 会忽略项目设置中的此键。</translation>
    </message>
    <message>
        <source>Set it in your user settings.</source>
        <translation>在你的用户设置中设置它。</translation>
    </message>
    <message>
        <source>{cause} overrides it</source>
        <translation>被 {cause} 覆盖</translation>
    </message>
    <message>
        <source>The value in {cause} replaces it.</source>
        <translation>{cause} 中的值取代了它。</translation>
    </message>
    <message>
        <source>{agent} rejects the value of the environment variable {detail}.</source>
        <translation>{agent} 不接受环境变量 {detail} 的值。</translation>
    </message>
    <message>
        <source>Correct or unset {detail}.</source>
        <translation>更正或取消设置 {detail}。</translation>
    </message>
    <message>
        <source>It holds only the name {detail}, as a link does after a Windows checkout. Agents find no folder here.</source>
        <translation>它只含名称 {detail}，就像在 Windows 上检出后的链接。智能体在此找不到文件夹。</translation>
    </message>
    <message>
        <source>Restore the link (git&apos;s core.symlinks must be true), or copy the folder.</source>
        <translation>恢复链接（git 的 core.symlinks 须为 true），或复制该文件夹。</translation>
    </message>
    <message>
        <source>loses to {cause}</source>
        <translation>让位于 {cause}</translation>
    </message>
    <message>
        <source>It holds more than Precedent&apos;s limit of 20,000 entries or 256 levels, so the rest are left out here. {agent} may still read them.</source>
        <translation>它超出 Precedent 的上限（20,000 个条目或 256 层），因此这里略去其余条目。{agent} 仍可能读取它们。</translation>
    </message>
    <message>
        <source>The folder&apos;s path is past Precedent&apos;s limit of 4,096 bytes, so nothing in it was audited.</source>
        <translation>该文件夹的路径超出 Precedent 的 4,096 字节上限，因此其中的内容均未审计。</translation>
    </message>
    <message>
        <source>Shorten the names, or nest the folders less deeply.</source>
        <translation>缩短名称，或减少文件夹的嵌套层数。</translation>
    </message>
    <message>
        <source>not in its read option</source>
        <translation>未列在 read 选项中</translation>
    </message>
    <message>
        <source>Let the option &quot;read&quot; name only the instruction files.</source>
        <translation>让“read”选项只列出指令文件。</translation>
    </message>
    <message>
        <source>its paths never match</source>
        <translation>其 paths 永不匹配</translation>
    </message>
    <message>
        <source>It is past Precedent&apos;s limit of 32 MiB for a file, or of 128 MiB for all large files, so it is left out here. {agent} may still try to send it.</source>
        <translation>它超出了 Precedent 的上限（单个文件 32 MiB，所有大文件合计 128 MiB），因此此处略去。{agent} 仍可能尝试发送它。</translation>
    </message>
    <message>
        <source>Those that an administrator sets are not listed.</source>
        <translation>未列出管理员设置的项。</translation>
    </message>
    <message>
        <source>Whether a .mcp.json outside the project&apos;s root counts is not documented.</source>
        <translation>项目根目录之外的 .mcp.json 是否生效，文档未作说明。</translation>
    </message>
    <message>
        <source>Those in the hooks folder run only in the gateway. A script in config.yaml runs only after you have approved it.</source>
        <translation>hooks 文件夹中的钩子只在网关中运行。config.yaml 中的脚本须经批准后才会运行。</translation>
    </message>
    <message>
        <source>What OPENCODE_CONFIG_CONTENT adds or changes is not listed.</source>
        <translation>未列出 OPENCODE_CONFIG_CONTENT 添加或更改的内容。</translation>
    </message>
    <message>
        <source>Rename it to end in .md, and give its frontmatter a trigger.</source>
        <translation>将其改名为以 .md 结尾，并在 frontmatter 中加入 trigger。</translation>
    </message>
    <message>
        <source>Give each AGENTS.md a CLAUDE.md beside it: a link to it, or a file that begins with @AGENTS.md. Or set Project instructions to claude-md-and-agents-md in /config.</source>
        <translation>在每个 AGENTS.md 旁放一个 CLAUDE.md：可以是指向它的链接，也可以是以 @AGENTS.md 开头的文件。或在 /config 中将 Project instructions 设为 claude-md-and-agents-md。</translation>
    </message>
    <message>
        <source>{cause} is a link that never reaches a file. Launched beside it, {agent} crashes.</source>
        <translation>{cause} 是一个永远到不了文件的链接。在其所在文件夹启动时，{agent} 会崩溃。</translation>
    </message>
    <message>
        <source>Add a GEMINI.md with the line @{detail}, or list that name under context.fileName in .gemini/settings.json.</source>
        <translation>添加一个含有 @{detail} 这一行的 GEMINI.md，或将该名称列入 .gemini/settings.json 的 context.fileName。</translation>
    </message>
    <message>
        <source>{agent} gets instructions from elsewhere, but never reads this folder&apos;s AGENTS.md.</source>
        <translation>{agent} 会从别处收到指令，但从不读取此文件夹的 AGENTS.md。</translation>
    </message>
    <message>
        <source>Put a GEMINI.md with the line @AGENTS.md beside each.</source>
        <translation>在每个文件旁放一个含有 @AGENTS.md 这一行的 GEMINI.md。</translation>
    </message>
    <message>
        <source>Name the file in the settings that {agent} reads in that folder.</source>
        <translation>在 {agent} 于该文件夹读取的设置中列出此文件。</translation>
    </message>
    <message>
        <source>Shorten {cause}, the largest of them, before you add more.</source>
        <translation>继续添加内容之前，先缩短其中最大的 {cause}。</translation>
    </message>
    <message>
        <source>{agent} does not list a skill whose frontmatter has no {detail}.</source>
        <translation>{agent} 不会列出 frontmatter 中缺少 {detail} 的技能。</translation>
    </message>
    <message>
        <source>begins with a BOM</source>
        <translation>以 BOM 开头</translation>
    </message>
    <message>
        <source>{agent} finds no frontmatter after a byte order mark, and so skips the skill.</source>
        <translation>{agent} 识别不了字节顺序标记之后的 frontmatter，因此会跳过此技能。</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without a byte order mark.</source>
        <translation>将其保存为不带字节顺序标记的 UTF-8。</translation>
    </message>
    <message>
        <source>{agent} skips a skill whose frontmatter is not valid YAML.</source>
        <translation>{agent} 会跳过 frontmatter 不是有效 YAML 的技能。</translation>
    </message>
    <message>
        <source>Give each key once, and put quotes around a value that holds a colon or a bracket.</source>
        <translation>每个键只写一次，并给含冒号或方括号的值加上引号。</translation>
    </message>
    <message>
        <source>{detail} is too long</source>
        <translation>{detail} 过长</translation>
    </message>
    <message>
        <source>{agent} skips a skill whose {detail} is this long.</source>
        <translation>{agent} 会跳过 {detail} 这么长的技能。</translation>
    </message>
    <message>
        <source>Keep the name within 64 characters, and the description within 1,024.</source>
        <translation>name 不要超过 64 个字符，description 不要超过 1,024 个字符。</translation>
    </message>
    <message>
        <source>name is not allowed</source>
        <translation>name 不合规</translation>
    </message>
    <message>
        <source>{agent} skips a skill whose name has a character that it does not allow.</source>
        <translation>{agent} 会跳过名称中含有不允许字符的技能。</translation>
    </message>
    <message>
        <source>Use only ASCII letters, digits and hyphens in the name.</source>
        <translation>名称中只使用 ASCII 字母、数字和连字符。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
</context>
<context>
    <name>RepositoryTour</name>
    <message numerus="yes">
        <source>This is a clean clone of %1. At its root, there are instructions for %n agent(s). Each badge counts the files that an agent gets.</source>
        <translation>
            <numerusform>这是 %1 的全新克隆。根目录中有 %n 个智能体的指令。每个徽标显示智能体收到的文件数。</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, %2 and %3 get different instructions. The table says which files, and why.</source>
        <translation>在 %1 中，%2 和 %3 收到的指令不同。表格列出了涉及的文件及原因。</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <comment>where a finding is, its title, and its message</comment>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>The audit finds nothing wrong for these agents.</source>
        <translation>审计未发现这些智能体有任何问题。</translation>
    </message>
    <message>
        <source>Findings lists all that the audit found, each with its fix: %1.</source>
        <translation>“问题”列出了审计的全部结果及各自的修复方法：%1。</translation>
    </message>
    <message>
        <source>Looking for the places that are worth a visit…</source>
        <translation>正在寻找值得一看的位置…</translation>
    </message>
    <message>
        <source>This repository</source>
        <translation>此仓库</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Precedent never writes into the repository. Choose a folder outside it.</source>
        <translation>Precedent 从不写入仓库。请选择仓库之外的文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>%1 belongs to git, and a what-if leaves it alone.</source>
        <translation>%1 属于 git，推演不会改动它。</translation>
    </message>
    <message>
        <source>%1 may hold secrets, so it is never shown or changed.</source>
        <translation>%1 可能含有机密，因此从不显示或更改。</translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation>文件不能使用该名称。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is neither an instruction file nor an agent&apos;s config.</source>
        <translation>%1 既不是指令文件，也不是智能体的配置。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>A what-if edits files of up to %1.</source>
        <translation>推演只能编辑不超过 %1 的文件。</translation>
    </message>
    <message>
        <source>%1 is already there.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is personal, and under that name its text would be the repository&apos;s. Remove it instead.</source>
        <translation>%1 是个人文件，改用该名称后其文本将归入仓库。请改为移除它。</translation>
    </message>
    <message>
        <source>%1 may hold secrets, which under that name could be shown. Remove it instead.</source>
        <translation>%1 可能含有机密，改用该名称后可能被显示。请改为移除它。</translation>
    </message>
    <message>
        <source>The size of %1 is %2, and a what-if edits files of up to %3.</source>
        <translation>%1 的大小为 %2，而推演最多只能编辑 %3 的文件。</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>[personal text of %1, hidden]</source>
        <translation>[%1 的个人文本，已隐藏]</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %Ln more line(s)</source>
        <translation>
            <numerusform>⋯ 还有 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is too long to show here. Copy the prompt, or open the file.</source>
        <translation>其余内容过长，无法在此显示。请复制提示词或打开文件。</translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>(hidden)</source>
        <translation>（已隐藏）</translation>
    </message>
    <message>
        <source>from the environment</source>
        <translation>来自环境变量</translation>
    </message>
    <message>
        <source>from %1, line %2</source>
        <translation>来自 %1 第 %2 行</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>When it works in %1</source>
        <translation>在 %1 中工作时</translation>
    </message>
    <message>
        <source>When it reads %1</source>
        <translation>读取 %1 时</translation>
    </message>
    <message>
        <source>%1 gets no instructions here. Add a file that it reads, or use What if to try one.</source>
        <translation>%1 在此收不到任何指令。请添加它会读取的文件，或用“推演”试一试。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) may load later</source>
        <translation>
            <numerusform>%n 个文件可能稍后加载</numerusform>
        </translation>
    </message>
    <message>
        <source>Loaded when %1 reads a file further down: %2</source>
        <translation>%1 读取下级文件时加载：%2</translation>
    </message>
    <message>
        <source>Never read by %1 here: %2</source>
        <translation>%1 在此从不读取：%2</translation>
    </message>
    <message>
        <source>personal · text hidden, click to show</source>
        <translation>个人 · 文本已隐藏，单击显示</translation>
    </message>
    <message>
        <source>personal</source>
        <translation>个人</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>已丢弃：%1</translation>
    </message>
    <message>
        <source>%L1 of %2 sent</source>
        <translation>已发送 %L1 / %2</translation>
    </message>
    <message>
        <source>%1 Fix: %2</source>
        <translation>%1修复：%2</translation>
    </message>
    <message>
        <source>%1 Its description: %2</source>
        <translation>%1其描述：%2</translation>
    </message>
    <message>
        <source>Only the first %L1 files are shown. &quot;precedent prompt&quot; lists them all.</source>
        <translation>仅显示前 %L1 个文件。“precedent prompt”可列出全部。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 lost from here</source>
        <translation>%1：从此处起丢失 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) behind this answer</source>
        <translation>
            <numerusform>影响此结果的 %n 项设置</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>已忽略：%1</translation>
    </message>
    <message>
        <source>%1 leaves out, from line %2:</source>
        <translation>%1 略去了自第 %2 行起的内容：</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
</context>
<context>
    <name>TeamConfigReader</name>
    <message>
        <source>It must be a readable file of this repository.</source>
        <translation>它必须是此仓库中可读取的文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. Use agents or [[accept]].</source>
        <translation>此处不能使用键“%1”。请使用 agents 或 [[accept]]。</translation>
    </message>
    <message>
        <source>agents must be a list of ids, such as [&quot;claude-code&quot;, &quot;codex&quot;].</source>
        <translation>agents 必须是 id 列表，例如 [&quot;claude-code&quot;, &quot;codex&quot;]。</translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;. The ids are: %2.</source>
        <translation>没有智能体“%1”。可用的 id：%2。</translation>
    </message>
    <message>
        <source>Write each accepted finding under [[accept]], with two pairs of brackets.</source>
        <translation>每个已接受的问题都应写在 [[accept]] 之下，使用两层方括号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key here. Use id, path and reason.</source>
        <translation>此处不能使用键“%1”。请使用 id、path 和 reason。</translation>
    </message>
    <message>
        <source>There is no check &quot;%1&quot;. Each finding shows its id.</source>
        <translation>没有检查项“%1”。每个问题都会显示其 id。</translation>
    </message>
    <message>
        <source>This glob is too long, or has too many braces.</source>
        <translation>此 glob 过长，或花括号过多。</translation>
    </message>
    <message>
        <source>[[accept]] needs %1, as text in quotes.</source>
        <translation>[[accept]] 需要 %1，其值为带引号的文本。</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message>
        <source>“Closest wins” means different things</source>
        <translation>“就近优先”含义各不相同</translation>
    </message>
    <message>
        <source>Three AGENTS.md files lie on the way to services/api. By the convention the closest one wins, and the other two do not count.</source>
        <translation>通往 services/api 的路径上有三个 AGENTS.md。按照约定，最近的一个生效，另外两个不算数。</translation>
    </message>
    <message>
        <source>Codex sends all three, from the root down. Here “closest wins” only means that it comes last.</source>
        <translation>Codex 从根目录向下把三个全部发送。在这里，“就近优先”只表示最近的排在最后。</translation>
    </message>
    <message>
        <source>opencode sends the same three in the opposite order: the closest comes first, and the root’s last.</source>
        <translation>opencode 也发送这三个，但顺序相反：最近的在最前，根目录的在最后。</translation>
    </message>
    <message>
        <source>Claude Code sends all three too, but only as a fallback, because it finds no CLAUDE.md on the way.</source>
        <translation>Claude Code 同样发送全部三个，但只是作为后备，因为它沿途没有找到 CLAUDE.md。</translation>
    </message>
    <message>
        <source>Gemini CLI sends none of them. Unless it is told otherwise, it looks only for GEMINI.md.</source>
        <translation>Gemini CLI 一个也不发送。除非另行配置，它只查找 GEMINI.md。</translation>
    </message>
    <message>
        <source>Aider searches for nothing. Its config names “AGENTS.md”, which it takes from the launch folder, so it gets just that one.</source>
        <translation>Aider 不做任何查找。它的配置指定了“AGENTS.md”，并从启动文件夹读取，所以只收到这一个。</translation>
    </message>
    <message>
        <source>One folder, and anything from no file to three. The badges count them, and Compare shows what one agent gets that another does not.</source>
        <translation>同一个文件夹，收到的文件从零个到三个不等。徽标给出数量，“比较”则显示哪些内容一个智能体有而另一个没有。</translation>
    </message>
    <message>
        <source>The override lab</source>
        <translation>覆盖文件实验室</translation>
    </message>
    <message>
        <source>Launched at the root, Codex gets one file: the root’s AGENTS.md. The number in its badge says so.</source>
        <translation>在根目录启动时，Codex 收到一个文件：根目录的 AGENTS.md。徽标中的数字说明了这一点。</translation>
    </message>
    <message>
        <source>Launched in packages/ui, it also gets that folder’s AGENTS.md. A filled badge marks the folder where something begins.</source>
        <translation>在 packages/ui 中启动时，它还会收到该文件夹的 AGENTS.md。实心徽标表示某种状态始于此文件夹。</translation>
    </message>
    <message>
        <source>Add an AGENTS.override.md. Codex takes it instead of its neighbour, and keeps the root’s file. The other two agents ignore it.</source>
        <translation>添加 AGENTS.override.md。Codex 用它取代同级文件，并保留根目录的文件。另外两个智能体会忽略它。</translation>
    </message>
    <message>
        <source>Empty the override. It now says nothing, but it still hides its neighbour: Codex is left with the root’s file alone.</source>
        <translation>清空覆盖文件。它现在没有任何内容，却仍遮蔽同级文件：Codex 只剩下根目录的文件。</translation>
    </message>
    <message>
        <source>Rename it to AGENTS.old.md, and the folder’s AGENTS.md is back. It is the name that hides the neighbour, not the text.</source>
        <translation>把它改名为 AGENTS.old.md，该文件夹的 AGENTS.md 就回来了。遮蔽同级文件的是文件名，而不是文本。</translation>
    </message>
    <message>
        <source>The 32 KiB cliff</source>
        <translation>32 KiB 的悬崖</translation>
    </message>
    <message>
        <source>In Codex, all files from the root down share 32 KiB. While the root’s AGENTS.md is young, they fill less than half of it.</source>
        <translation>在 Codex 中，从根目录向下的所有文件共用 32 KiB。根目录的 AGENTS.md 刚起步时，它们占用还不到一半。</translation>
    </message>
    <message>
        <source>Every team adds its advice to the root file. Watch the gauge: three quarters are gone.</source>
        <translation>每个团队都往根文件里添加建议。请看用量条：四分之三已经用掉。</translation>
    </message>
    <message>
        <source>Someone pastes three guides into the root file. It stays whole: the deepest file is cut, in the middle of a line. The model is not told.</source>
        <translation>有人往根文件里粘贴了三份指南。根文件完好无损，最深层的文件却在一行中间被截断。模型对此毫不知情。</translation>
    </message>
    <message>
        <source>One more guide, and the API’s own file is gone altogether. The cut has moved up to services. Claude Code and Cursor lose nothing.</source>
        <translation>再加一份指南，API 自己的文件就整个没了。截断位置已上移到 services。Claude Code 和 Cursor 则毫无损失。</translation>
    </message>
    <message>
        <source>Shorten the root file, or raise the limit in .codex/config.toml as here. That setting counts only for those who trust the project.</source>
        <translation>请缩短根文件，或像这里一样在 .codex/config.toml 中调高上限。该设置只对信任此项目的人生效。</translation>
    </message>
    <message>
        <source>One personal file turns AGENTS.md off</source>
        <translation>一个个人文件就能停用 AGENTS.md</translation>
    </message>
    <message>
        <source>The team writes AGENTS.md files. Claude Code gets all three, after your own file from the home folder.</source>
        <translation>团队编写的是 AGENTS.md。Claude Code 先收到你主文件夹中的个人文件，再收到全部三个。</translation>
    </message>
    <message>
        <source>You add one private note, CLAUDE.local.md, at the root. Claude Code now has a file of its own, and drops all three of the team’s.</source>
        <translation>你在根目录添加了一份私人笔记 CLAUDE.local.md。Claude Code 有了专属文件，便丢弃了团队的全部三个文件。</translation>
    </message>
    <message>
        <source>Before and after: you gain a short note, and lose over 30,000 bytes of the team’s instructions.</source>
        <translation>前后对比：你多了一份简短的笔记，却丢失了 30,000 多字节的团队指令。</translation>
    </message>
    <message>
        <source>Your colleagues cannot see why, since git ignores your note. With personal files switched off, as on their machines, all three still load.</source>
        <translation>同事们看不出原因，因为 git 忽略了你的笔记。关闭个人文件后，就像在他们的机器上一样，三个文件仍会照常加载。</translation>
    </message>
    <message>
        <source>The cure is yours too: in Claude Code’s /config, set Project instructions to claude-md-and-agents-md. Then it sends both kinds.</source>
        <translation>解决办法也在你手里：在 Claude Code 的 /config 中，将 Project instructions 设为 claude-md-and-agents-md，它就会同时发送两类文件。</translation>
    </message>
    <message>
        <source>The file that the planner never sees</source>
        <translation>做计划时看不到的文件</translation>
    </message>
    <message>
        <source>The API’s own file says “never remove a field”. Launched in services/api, all three agents get that rule at the start.</source>
        <translation>API 自己的文件写着“never remove a field”（切勿删除字段）。在 services/api 中启动时，三个智能体一开始就能收到这条规则。</translation>
    </message>
    <message>
        <source>But people often launch at the root and ask for a plan. At that moment, none of the three has the rule.</source>
        <translation>但人们常在根目录启动，然后让智能体制定计划。此时三个智能体都没有这条规则。</translation>
    </message>
    <message>
        <source>Claude Code gets it once it reads a file in services/api. By then the plan may be made.</source>
        <translation>Claude Code 读取 services/api 中的文件后才会收到它。那时计划可能已经定好了。</translation>
    </message>
    <message>
        <source>Codex is never sent it, even while it works there: the model is only asked to look for such files. Antigravity misses it too.</source>
        <translation>Codex 即使在那里工作也收不到它：模型只是被要求自行查找这类文件。Antigravity 同样收不到。</translation>
    </message>
    <message>
        <source>So launch in the package, or put what a plan depends on in the root file, as here. Now all three have it from the start.</source>
        <translation>所以请在包内启动，或像这里一样把计划所依赖的内容写入根文件。现在三个智能体一开始就能收到。</translation>
    </message>
    <message>
        <source>A safety rule in the wrong folder</source>
        <translation>放错文件夹的安全规则</translation>
    </message>
    <message>
        <source>“Never run a migration against production” stands in infra/AGENTS.md. The tree now traces that sentence: in infra, every agent gets it.</source>
        <translation>infra/AGENTS.md 中写着“Never run a migration against production”（切勿对生产环境执行迁移）。文件夹树正在追踪这句话：在 infra 中，每个智能体都能收到。</translation>
    </message>
    <message>
        <source>But the migrations are in services/api, and there no agent ever sees the rule.</source>
        <translation>但迁移脚本在 services/api 中，而在那里没有任何智能体能看到这条规则。</translation>
    </message>
    <message>
        <source>Copy the sentence to the root’s AGENTS.md, and it reaches all four agents in services/api.</source>
        <translation>把这句话复制到根目录的 AGENTS.md，在 services/api 中四个智能体就都能收到。</translation>
    </message>
    <message>
        <source>The API’s own file still says “Apply pending migrations yourself”. Codex sends both sentences, and that one comes last.</source>
        <translation>API 自己的文件仍写着“Apply pending migrations yourself”（自行执行待处理的迁移）。Codex 两句都发送，而这一句排在最后。</translation>
    </message>
    <message>
        <source>In opencode the safety rule comes last. That is word order, not enforcement: what must never happen needs a permission or a hook.</source>
        <translation>在 opencode 中，安全规则排在最后。这只是先后顺序，并非强制约束：绝不允许发生的事需要靠权限或钩子来阻止。</translation>
    </message>
    <message>
        <source>A year later the files for services/api still fit, with less than 2 KiB to spare. Next door in payments, Codex already cuts one.</source>
        <translation>一年后，services/api 的文件还放得下，但余量不足 2 KiB。在旁边的 payments 中，Codex 已经截断了一个文件。</translation>
    </message>
</context>
<context>
    <name>TreeCommand</name>
    <message>
        <source>Numbers count the files sent. [ ] begins here, ✂ cut by a limit, ⊘ loses a file, … more loads later, – reads nothing</source>
        <translation>数字为发送的文件数。[ ] 始于此处，✂ 超限截断，⊘ 丢失文件，… 稍后加载更多，– 无可读内容</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
</context>
<context>
    <name>WhatIfDialogs</name>
    <message>
        <source>Add a File</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Name of the new file in %1:</source>
        <translation>%1 中新文件的名称：</translation>
    </message>
    <message>
        <source>Rename a File</source>
        <translation>重命名文件</translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation>%1 的新名称：</translation>
    </message>
    <message>
        <source>Personal files never go into a patch. Left out: %1.</source>
        <translation>个人文件从不写入补丁。已略去：%1。</translation>
    </message>
    <message>
        <source>No file of the repository differs, so there is no patch to save.</source>
        <translation>仓库中的文件没有变化，因此没有可保存的补丁。</translation>
    </message>
    <message>
        <source>Save as Patch</source>
        <translation>另存为补丁</translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff)</source>
        <translation>补丁 (*.patch *.diff)</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>The what-if has changes that are not saved.</source>
        <translation>推演中有未保存的更改。</translation>
    </message>
    <message>
        <source>&amp;Save as Patch…</source>
        <translation>另存为补丁(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Usual names</source>
        <translation>常用名称</translation>
    </message>
</context>
<context>
    <name>WhatIfSetup</name>
    <message>
        <source>What if…</source>
        <translation>推演…</translation>
    </message>
    <message>
        <source>Try a Fix</source>
        <translation>试用修复</translation>
    </message>
    <message>
        <source>The patch is saved. Run git apply on it at the top of the repository.</source>
        <translation>补丁已保存。请在仓库根目录用 git apply 应用它。</translation>
    </message>
    <message>
        <source>The repository is still being scanned.</source>
        <translation>仍在扫描仓库。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%n file(s) whole</source>
        <translation>
            <numerusform>%n 个文件完整发送</numerusform>
        </translation>
    </message>
    <message>
        <source>no instructions</source>
        <translation>没有指令</translation>
    </message>
    <message numerus="yes">
        <source>%n cut</source>
        <translation>
            <numerusform>%n 个截断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <translation>
            <numerusform>%n 个丢弃</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n offered</source>
        <translation>
            <numerusform>%n 个按需提供</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n for later</source>
        <translation>
            <numerusform>%n 个稍后加载</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%L1 B</source>
        <translation>%L1 B</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>已截断</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>已加载</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>按需提供</translation>
    </message>
    <message>
        <source>later</source>
        <translation>稍后加载</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>unread</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>(hidden)</source>
        <translation>（已隐藏）</translation>
    </message>
    <message>
        <source>%1 does not start in %2.</source>
        <translation>%1 无法在 %2 中启动。</translation>
    </message>
    <message>
        <source>%1 in %2, reading %3: %4.</source>
        <translation>%1 在 %2 中启动，读取 %3：%4。</translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation>%1 在 %2 中：%3。</translation>
    </message>
    <message>
        <source>%1 in %2, working in %3: %4.</source>
        <translation>%1 在 %2 中启动，在 %3 中工作：%4。</translation>
    </message>
    <message>
        <source>recorded from version %1</source>
        <translation>实测自版本 %1</translation>
    </message>
    <message>
        <source>from the source, %1</source>
        <translation>依据源码，%1</translation>
    </message>
    <message>
        <source>from the docs, %1</source>
        <translation>依据文档，%1</translation>
    </message>
    <message>
        <source>approximate · %1</source>
        <translation>近似 · %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>precedent::AboutDialog</name>
    <message>
        <source>About Precedent</source>
        <translation>关于 Precedent</translation>
    </message>
    <message>
        <source>Shows which instructions each coding agent gets in each folder of a repository.</source>
        <translation>显示各编程智能体在仓库的每个文件夹中会收到哪些指令。</translation>
    </message>
    <message>
        <source>Running on Qt %1.</source>
        <translation>运行于 Qt %1。</translation>
    </message>
</context>
<context>
    <name>precedent::AssumptionBar</name>
    <message>
        <source>the folder is trusted</source>
        <translation>文件夹受信任</translation>
    </message>
    <message>
        <source>external imports are approved</source>
        <translation>外部导入已获批准</translation>
    </message>
    <message>
        <source>The model&apos;s window</source>
        <translation>模型的上下文窗口</translation>
    </message>
    <message>
        <source>a model with %L1 tokens</source>
        <translation>模型窗口为 %L1 个 token</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Go back to what the agents&apos; own config files say</source>
        <translation>恢复为智能体自身配置文件中的设置</translation>
    </message>
    <message>
        <source>Assuming:</source>
        <translation>假设：</translation>
    </message>
</context>
<context>
    <name>precedent::Auditor</name>
    <message>
        <source>This repository has no instruction files. An AGENTS.md at its root is the usual start.</source>
        <translation>此仓库没有指令文件。通常可以先在根目录添加 AGENTS.md。</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>正在审计…</translation>
    </message>
    <message>
        <source>The scan was stopped before it ended. Press F5 to scan and audit.</source>
        <translation>扫描已中途停止。按 F5 重新扫描并审计。</translation>
    </message>
</context>
<context>
    <name>precedent::ComparePanel</name>
    <message>
        <source>What each side does with each file</source>
        <translation>两侧对各文件的处理方式</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>上一处差异(&amp;P)</translation>
    </message>
    <message>
        <source>↑ Prev</source>
        <translation>↑ 上一处</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>下一处差异(&amp;N)</translation>
    </message>
    <message>
        <source>↓ Next</source>
        <translation>↓ 下一处</translation>
    </message>
    <message>
        <source>S&amp;wap Sides</source>
        <translation>交换两侧(&amp;W)</translation>
    </message>
    <message>
        <source>Hide &amp;Delimiters</source>
        <translation>隐藏分隔符(&amp;D)</translation>
    </message>
    <message>
        <source>Agent on the left</source>
        <translation>左侧智能体</translation>
    </message>
    <message>
        <source>Agent on the right</source>
        <translation>右侧智能体</translation>
    </message>
    <message>
        <source>Hide delimiters</source>
        <translation>隐藏分隔符</translation>
    </message>
    <message>
        <source>Compare only the files&apos; text, without what each agent writes around it</source>
        <translation>只比较文件的文本，不含各智能体在其前后添加的内容</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>precedent::DiffFilesModel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>precedent::DiffView</name>
    <message>
        <source>The two texts side by side</source>
        <translation>两份文本并排显示</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All on This Side</source>
        <translation>全选此侧(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>全部展开(&amp;U)</translation>
    </message>
</context>
<context>
    <name>precedent::ErrorStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>precedent::ExtrasModel</name>
    <message>
        <source>none found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>precedent::ExtrasPanel</name>
    <message>
        <source>Assume that the folder is trusted</source>
        <translation>假设文件夹受信任</translation>
    </message>
    <message>
        <source>Skills, hooks and MCP servers</source>
        <translation>技能、钩子和 MCP 服务器</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>precedent::FilesModel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>precedent::FilesPanel</name>
    <message>
        <source>Numbers count folders. A dashed edge: lost in other folders. Double-click a cell for an example.</source>
        <translation>数字为文件夹数。虚线边框：在其他文件夹中丢失。双击单元格可查看实例。</translation>
    </message>
    <message>
        <source>Filter files</source>
        <translation>筛选文件</translation>
    </message>
    <message>
        <source>Instruction files</source>
        <translation>指令文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln file(s)</source>
        <translation>
            <numerusform>%L1 / %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>No path holds this text.</source>
        <translation>没有路径包含此文本。</translation>
    </message>
    <message>
        <source>A dashed edge: lost in other folders. Hover over a cell for its numbers, or double-click it for an example.</source>
        <translation>虚线边框：在其他文件夹中丢失。悬停在单元格上可查看数字，双击可查看实例。</translation>
    </message>
</context>
<context>
    <name>precedent::FindingDetails</name>
    <message>
        <source>Try this fix</source>
        <translation>试用此修复</translation>
    </message>
    <message>
        <source>The id by which .precedent.toml can accept this finding</source>
        <translation>在 .precedent.toml 中接受此问题时所用的 id</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>已接受：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Show what %1 gets</source>
        <translation>查看 %1 收到的内容</translation>
    </message>
</context>
<context>
    <name>precedent::FindingsPanel</name>
    <message>
        <source>Use the team&apos;s agents</source>
        <translation>使用团队的智能体</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Choose the agents that .precedent.toml names, as the command does</source>
        <translation>与命令行一样，选用 .precedent.toml 指定的智能体</translation>
    </message>
    <message>
        <source>%1 Until that is corrected, the file is ignored.</source>
        <translation>%1更正之前，该文件将被忽略。</translation>
    </message>
    <message>
        <source>Finding %L1 of %L2: %3 (%4)</source>
        <translation>问题 %L1 / %L2：%3（%4）</translation>
    </message>
    <message>
        <source>The audit finds no launch in which these agents lose instructions.</source>
        <translation>审计未发现这些智能体在任何启动位置丢失指令。</translation>
    </message>
    <message>
        <source>Every finding is accepted in .precedent.toml.</source>
        <translation>所有问题均已在 .precedent.toml 中接受。</translation>
    </message>
</context>
<context>
    <name>precedent::GaugeWidget</name>
    <message>
        <source>Tokens are an estimate: one for every four bytes.</source>
        <translation>token 数为估算值：每四个字节计一个。</translation>
    </message>
</context>
<context>
    <name>precedent::Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>changed by the what-if</source>
        <translation>因推演而改变</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>A file has badges only if it holds the phrase.</source>
        <translation>只有含该短语的文件才显示徽标。</translation>
    </message>
</context>
<context>
    <name>precedent::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Agents</source>
        <translation>智能体(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Prompt</source>
        <translation>提示词(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Skills, hooks, MCP</source>
        <translation>技能、钩子、MCP</translation>
    </message>
    <message>
        <source>%1 (sample)</source>
        <translation>%1（示例）</translation>
    </message>
</context>
<context>
    <name>precedent::ManualView</name>
    <message>
        <source>Manual page</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>Precedent opens no web pages. The address is now on the clipboard: %1</source>
        <translation>Precedent 不会打开网页。地址已复制到剪贴板：%1</translation>
    </message>
    <message>
        <source>%1 is not a page of this manual.</source>
        <translation>%1 不是本手册的页面。</translation>
    </message>
</context>
<context>
    <name>precedent::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>precedent::OccurrenceBar</name>
    <message>
        <source>All ▾</source>
        <translation>全部 ▾</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>The marks in the tree lead to the other files.</source>
        <translation>树中的标记指向其余文件。</translation>
    </message>
</context>
<context>
    <name>precedent::Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Large type on the whole screen, with nothing personal (F11)</source>
        <translation>大字号全屏显示，不含任何个人内容（F11）</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Stop presenting (F11 or Esc)</source>
        <translation>退出演示（F11 或 Esc）</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
</context>
<context>
    <name>precedent::PromptPanel</name>
    <message>
        <source>&amp;Copy the Exact Prompt</source>
        <translation>复制提示词原文(&amp;C)</translation>
    </message>
    <message>
        <source>Copied %1, personal text included.</source>
        <translation>已复制 %1，其中包含个人文本。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Open the Source File</source>
        <translation>打开源文件(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Find in Prompt…</source>
        <translation>在提示词中查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Show Every &amp;Line</source>
        <translation>显示所有行(&amp;L)</translation>
    </message>
    <message>
        <source>Show the Exact &amp;Text, with Delimiters</source>
        <translation>显示原文及分隔符(&amp;T)</translation>
    </message>
    <message>
        <source>View ▾</source>
        <translation>视图 ▾</translation>
    </message>
    <message>
        <source>Find in the prompt</source>
        <translation>在提示词中查找</translation>
    </message>
    <message>
        <source>Find in the prompt: Enter goes to the next, Esc closes</source>
        <translation>在提示词中查找：Enter 跳到下一处，Esc 关闭</translation>
    </message>
    <message>
        <source>Not found in the text that is shown.</source>
        <translation>在显示的文本中未找到。</translation>
    </message>
    <message>
        <source>That file is not on the disk.</source>
        <translation>该文件不在磁盘上。</translation>
    </message>
    <message>
        <source>Click in a file of the prompt first.</source>
        <translation>请先在提示词中单击一个文件。</translation>
    </message>
    <message>
        <source>No program is set up to open %1.</source>
        <translation>没有设置用于打开 %1 的程序。</translation>
    </message>
    <message>
        <source>Trace This Sentence</source>
        <translation>追踪此句</translation>
    </message>
</context>
<context>
    <name>precedent::SheetView</name>
    <message>
        <source>The prompt, file by file</source>
        <translation>按文件显示的提示词</translation>
    </message>
</context>
<context>
    <name>precedent::StatusLine</name>
    <message>
        <source>Scanning</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message numerus="yes">
        <source>Scanning: %Ln folder(s) so far</source>
        <translation>
            <numerusform>正在扫描：已扫描 %Ln 个文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln 个文件夹</numerusform>
        </translation>
    </message>
    <message>
        <source>no instruction files: add an AGENTS.md at the root, or open the sample</source>
        <translation>没有指令文件：请在根目录添加 AGENTS.md，或打开示例</translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction file(s)</source>
        <translation>
            <numerusform>%Ln 个指令文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>the scan was stopped, so counts and findings are incomplete; F5 scans again</source>
        <translation>扫描已停止，计数和问题不完整；按 F5 重新扫描</translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s) cannot be read</source>
        <translation>
            <numerusform>%Ln 个文件夹无法读取</numerusform>
        </translation>
    </message>
    <message>
        <source>out of file watches: some changes go unnoticed, so press F5</source>
        <translation>文件监视数已用尽：部分更改无法察觉，请按 F5</translation>
    </message>
    <message>
        <source>watching for changes</source>
        <translation>正在监视更改</translation>
    </message>
</context>
<context>
    <name>precedent::TourGuide</name>
    <message>
        <source>&amp;Tour</source>
        <translation>导览(&amp;T)</translation>
    </message>
    <message>
        <source>Tour This &amp;Repository</source>
        <translation>导览此仓库(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;End the Tour</source>
        <translation>结束导览(&amp;E)</translation>
    </message>
    <message>
        <source>Tour ▾</source>
        <translation>导览 ▾</translation>
    </message>
</context>
<context>
    <name>precedent::TourStrip</name>
    <message>
        <source>← Back</source>
        <translation>← 上一步</translation>
    </message>
    <message>
        <source>Left arrow or Page Up</source>
        <translation>左方向键或 Page Up</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>下一步 →</translation>
    </message>
    <message>
        <source>Right arrow or Page Down</source>
        <translation>右方向键或 Page Down</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · 第 %2 步，共 %3 步</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>End the tour, and go back to where you were (Esc)</source>
        <translation>结束导览，回到之前的位置（Esc）</translation>
    </message>
</context>
<context>
    <name>precedent::TreeDelegate</name>
    <message numerus="yes">
        <source>%Ln below</source>
        <translation>
            <numerusform>下级 %Ln 处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln file(s)</source>
        <translation>
            <numerusform>见于 %Ln 个文件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::TreeModel</name>
    <message numerus="yes">
        <source>%n cause(s) of lost text below.</source>
        <translation>
            <numerusform>下级有 %n 个导致文本丢失的原因。</numerusform>
        </translation>
    </message>
    <message>
        <source>this folder cannot be read</source>
        <translation>无法读取此文件夹</translation>
    </message>
    <message>
        <source>ignored by git: read when opened</source>
        <translation>被 git 忽略：展开时读取</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 gets %n file(s): %3.</source>
        <translation>
            <numerusform>%1 在 %2 中收到 %n 个文件：%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2: %3.</source>
        <translation>%1 对于 %2：%3。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message numerus="yes">
        <source>The phrase is in %n file(s) below.</source>
        <translation>
            <numerusform>下级有 %n 个文件含该短语。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::TreePanel</name>
    <message>
        <source>Filter folders</source>
        <translation>筛选文件夹</translation>
    </message>
    <message>
        <source>Only folders with instructions</source>
        <translation>仅显示含指令的文件夹</translation>
    </message>
    <message>
        <source>Trace a sentence</source>
        <translation>追踪句子</translation>
    </message>
    <message>
        <source>Trace a sentence: type a phrase to see which agents get it</source>
        <translation>追踪句子：输入短语，查看哪些智能体能收到</translation>
    </message>
</context>
<context>
    <name>precedent::TreeView</name>
    <message>
        <source>Folders and what each agent gets in them</source>
        <translation>文件夹及各智能体在其中收到的内容</translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfBanner</name>
    <message>
        <source>What if</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>These changes are held in memory. Nothing on disk is touched.</source>
        <translation>这些更改只保存在内存中，不会改动磁盘上的任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s)</source>
        <translation>
            <numerusform>另有 %n 项更改</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfController</name>
    <message>
        <source>No repository is open.</source>
        <translation>尚未打开仓库。</translation>
    </message>
    <message>
        <source>%1 is a personal file, and those are switched off.</source>
        <translation>%1 是个人文件，而个人文件已关闭。</translation>
    </message>
    <message>
        <source>There is no experiment %1.</source>
        <translation>没有实验 %1。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Change an Assumption</source>
        <translation>更改假设</translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfEditor</name>
    <message>
        <source>Reveal personal text</source>
        <translation>显示个人文本</translation>
    </message>
    <message>
        <source>The file&apos;s text in the what-if</source>
        <translation>该文件在推演中的文本</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the editor and keep the changes (Esc)</source>
        <translation>关闭编辑器并保留更改（Esc）</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>This file is personal, so its text is hidden.</source>
        <translation>这是个人文件，其文本已隐藏。</translation>
    </message>
    <message>
        <source>This file has too many values that may be secret, so it is not shown.</source>
        <translation>此文件中可能是机密的值过多，因此不予显示。</translation>
    </message>
    <message>
        <source>Each %1 hides text that may be secret, and keeps it as it is.</source>
        <translation>每个 %1 都隐藏了可能是机密的文本，并使其保持原样。</translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfMenus</name>
    <message>
        <source>&amp;What If</source>
        <translation>推演(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Edit the File</source>
        <translation>编辑文件(&amp;E)</translation>
    </message>
    <message>
        <source>Edit An&amp;other File</source>
        <translation>编辑其他文件(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add a File…</source>
        <translation>添加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Em&amp;pty the File</source>
        <translation>清空文件(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;name the File…</source>
        <translation>重命名文件(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;move the File</source>
        <translation>移除文件(&amp;M)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Before and After</source>
        <translation>前后对比(&amp;B)</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>&amp;Save as Patch…</source>
        <translation>另存为补丁(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as patch…</source>
        <translation>另存为补丁…</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>重置(&amp;T)</translation>
    </message>
    <message>
        <source>No file bears on this prompt</source>
        <translation>没有与此提示词相关的文件</translation>
    </message>
    <message>
        <source>What If: &amp;Edit %1</source>
        <translation>推演：编辑 %1(&amp;E)</translation>
    </message>
    <message>
        <source>What If: Em&amp;pty %1</source>
        <translation>推演：清空 %1(&amp;P)</translation>
    </message>
    <message>
        <source>What If: Re&amp;name %1…</source>
        <translation>推演：重命名 %1(&amp;N)…</translation>
    </message>
    <message>
        <source>What If: Re&amp;move %1</source>
        <translation>推演：移除 %1(&amp;M)</translation>
    </message>
    <message>
        <source>Empty a File</source>
        <translation>清空文件</translation>
    </message>
    <message>
        <source>Remove a File</source>
        <translation>移除文件</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <comment>an experiment, and why it does not apply</comment>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
</TS>
