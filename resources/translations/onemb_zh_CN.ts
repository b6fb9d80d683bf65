<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>onemb</name>
    <message>
        <source> and </source>
        <translation>和</translation>
    </message>
    <message>
        <source>$OneMillion-Bench&apos;s grader asks only yes or no. Scales and “not applicable” are written for onemb alone ({n}): {examples}.</source>
        <translation>$OneMillion-Bench 的评分程序只问“是”或“否”。量表和“不适用”仅供 onemb 读取（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>标注(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>(always the last level: {value})</source>
        <translation>（总选最后一级：{value}）</translation>
    </message>
    <message>
        <source>(not found in the response)</source>
        <translation>（回答中未找到）</translation>
    </message>
    <message>
        <source>(qualification)</source>
        <translation>（资格测试）</translation>
    </message>
    <message>
        <source>(tuned)</source>
        <translation>（已调优）</translation>
    </message>
    <message>
        <source>({n:,} timed)</source>
        <translation>（{n:,} 份有计时）</translation>
    </message>
    <message>
        <source>({n} runs)</source>
        <translation>（{n} 次运行）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>A budget must be more than zero, with all prices in one currency.</source>
        <translation>预算必须大于零，且所有价格须使用同一币种。</translation>
    </message>
    <message>
        <source>A budget needs prices, and {model} has none. Enter them first.</source>
        <translation>设置预算需要价格，但 {model} 尚无价格。请先填写。</translation>
    </message>
    <message>
        <source>A chart ({name}), which is not drawn here. Its titles and data:</source>
        <translation>图表（{name}），此处不绘制。其标题和数据如下：</translation>
    </message>
    <message>
        <source>A comparison needs {tasks} shared tasks, and {marks} shared marks of the rarer answer.</source>
        <translation>比较需要 {tasks} 个共同任务，且较少的那种答案要有 {marks} 条共同标注。</translation>
    </message>
    <message>
        <source>A criterion was added</source>
        <translation>添加了一条标准</translation>
    </message>
    <message>
        <source>A criterion was removed</source>
        <translation>移除了一条标准</translation>
    </message>
    <message>
        <source>A criterion was reworded</source>
        <translation>改写了一条标准</translation>
    </message>
    <message>
        <source>A criterion&apos;s scale was changed</source>
        <translation>更改了标准的量表</translation>
    </message>
    <message>
        <source>A diagram, which is not drawn here. Its words:</source>
        <translation>图示，此处不绘制。其中的文字如下：</translation>
    </message>
    <message>
        <source>A file such as {file} can hold macros. Do not let its app run them.</source>
        <translation>{file} 这类文件可能含有宏。请不要让它的应用运行宏。</translation>
    </message>
    <message>
        <source>A finding needs marks in {n} tasks.</source>
        <translation>至少需要 {n} 个任务的标注才能得出结论。</translation>
    </message>
    <message>
        <source>A judge is a model that marks responses as an expert would. It can run on this computer or at a provider.</source>
        <translation>裁判模型是像专家一样标注回答的模型，可在本机或服务商处运行。</translation>
    </message>
    <message>
        <source>A leaf&apos;s score must be 0 or 1, not {value}.</source>
        <translation>叶节点的得分必须是 0 或 1，不能是 {value}。</translation>
    </message>
    <message>
        <source>A level of a scale; its key stands beside it</source>
        <translation>量表的某一级；按键标在各级旁边</translation>
    </message>
    <message>
        <source>A majority needs three judges or more. An arbiter goes with exactly two.</source>
        <translation>多数表决至少需要三个裁判。使用仲裁时，裁判须恰好为两个。</translation>
    </message>
    <message>
        <source>A model earns a task&apos;s value when it scores {mark}%.</source>
        <translation>模型得分达到 {mark}% 即可赚得该任务的价值。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>A named scale has no better or worse level.</source>
        <translation>无序量表的各级没有优劣之分。</translation>
    </message>
    <message>
        <source>A new judge like {name}</source>
        <translation>基于 {name} 新建裁判</translation>
    </message>
    <message>
        <source>A note is required</source>
        <translation>须填写备注</translation>
    </message>
    <message>
        <source>A number of tokens must be more than zero.</source>
        <translation>token 数必须大于零。</translation>
    </message>
    <message>
        <source>A packet holds all that you need, so nothing can be imported into it.</source>
        <translation>工作包已包含所需的全部内容，不能向其中导入。</translation>
    </message>
    <message>
        <source>A packet must ask for marks, hours or both.</source>
        <translation>工作包必须要求标注、工时或两者。</translation>
    </message>
    <message>
        <source>A pair needs one column for response A and another for response B.</source>
        <translation>成对比较需要一列回答 A 和另一列回答 B。</translation>
    </message>
    <message>
        <source>A panel counts as a judge. Tick three or more for a majority, or two and choose an arbiter, which is called only where they differ.</source>
        <translation>裁判组视同一个裁判。勾选三个或更多裁判进行多数表决；或勾选两个并指定仲裁，仅在两者意见不一时调用仲裁。</translation>
    </message>
    <message>
        <source>A panel is made of different judges, none of them a panel.</source>
        <translation>裁判组须由不同的裁判组成，且成员不能是裁判组。</translation>
    </message>
    <message>
        <source>A passphrase needs at least {n} characters.</source>
        <translation>密码至少需要 {n} 个字符。</translation>
    </message>
    <message>
        <source>A penalty is a criterion with a negative weight. It is incurred when it is marked yes or, on a scale, above the lowest level.</source>
        <translation>扣分项是权重为负的标准。标为“是”，或在量表上高于最低一级，即为触发。</translation>
    </message>
    <message>
        <source>A picture that cannot be shown here.</source>
        <translation>此处无法显示的图片。</translation>
    </message>
    <message>
        <source>A price cannot be negative.</source>
        <translation>价格不能为负数。</translation>
    </message>
    <message>
        <source>A qualification needs responses with an answer on every criterion, in a domain and language that all of these experts share, which none of them has seen. Mark some yourself first.</source>
        <translation>资格测试需要每条标准都有答案的回答，其领域和语言须为这些专家共有，且他们都未看过。请先自己标注一些。</translation>
    </message>
    <message>
        <source>A qualification test</source>
        <translation>资格测试</translation>
    </message>
    <message>
        <source>A quotation mark is not closed, or has text after it. Double any that belongs to the text.</source>
        <translation>引号未闭合，或闭合后还有文字。正文中的引号请连写两次。</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf, and {file} does not.</source>
        <translation>报告的文件名必须以 .pdf 结尾，{file} 不符合要求。</translation>
    </message>
    <message>
        <source>A response passes at {mark}%.</source>
        <translation>回答得分达到 {mark}% 即为通过。</translation>
    </message>
    <message>
        <source>A ruling changes the reference, and never the agreement among experts.</source>
        <translation>裁定会改变参照标注，但不会改变专家间的一致性。</translation>
    </message>
    <message>
        <source>A run is under way. Stop it? What has arrived is saved, and running again takes up the rest.</source>
        <translation>运行尚未结束。要停止吗？已收到的结果均已保存，再次运行会继续处理剩余部分。</translation>
    </message>
    <message>
        <source>A sample is drawn from the whole project. Draw it first, and then assign a part of it.</source>
        <translation>样本从整个项目中抽取。请先抽样，再分配其中一部分。</translation>
    </message>
    <message>
        <source>A table needs a column called “task”. This one has: {names}.</source>
        <translation>表格必须有名为“task”的列。此表现有的列为：{names}。</translation>
    </message>
    <message>
        <source>A task needs an expert&apos;s hours and a rate, or a value given directly.</source>
        <translation>任务需要有专家工时和费率，或直接给定价值。</translation>
    </message>
    <message>
        <source>A temperature lies between 0 and 2, and Anthropic&apos;s protocol takes none.</source>
        <translation>温度须介于 0 和 2 之间；Anthropic 协议不接受温度设置。</translation>
    </message>
    <message>
        <source>A text or file is too large to store in {file}, so nothing changed.</source>
        <translation>文本或文件过大，无法存入 {file}，因此未作任何更改。</translation>
    </message>
    <message>
        <source>A third expert has decided. Editing the prompt or rubric opens the review again.</source>
        <translation>第三位专家已作出决定。编辑提示词或评分细则后将重新审核。</translation>
    </message>
    <message>
        <source>A trial of ten calls</source>
        <translation>试运行十次调用</translation>
    </message>
    <message>
        <source>A weight was changed</source>
        <translation>更改了权重</translation>
    </message>
    <message>
        <source>A wording given twice in a task counts as two criteria ({n}): {examples}.</source>
        <translation>同一任务中重复出现的表述按两条标准计（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>About onemb</source>
        <translation>关于 onemb</translation>
    </message>
    <message>
        <source>About {cost}, with a fifth added for retries.</source>
        <translation>约 {cost}，已为重试多计 20%。</translation>
    </message>
    <message>
        <source>About {hours} more hours of marking finish batch {batch} ({responses}).</source>
        <translation>再标注约 {hours} 小时即可完成第 {batch} 批（{responses}）。</translation>
    </message>
    <message>
        <source>About {n:,} responses should settle even a judge that is only {gap} from the bar.</source>
        <translation>即使裁判与门槛只差 {gap}，约 {n:,} 份回答也应足以得出定论。</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>无此问题</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a criterion</source>
        <translation>添加标准</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add a judge</source>
        <translation>添加裁判</translation>
    </message>
    <message>
        <source>Add a judge…</source>
        <translation>添加裁判…</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>添加裁判组</translation>
    </message>
    <message>
        <source>Add a panel…</source>
        <translation>添加裁判组…</translation>
    </message>
    <message>
        <source>Add experts</source>
        <translation>添加专家</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add responses</source>
        <translation>添加回答</translation>
    </message>
    <message>
        <source>Add responses…</source>
        <translation>添加回答…</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>正在添加</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Advice: {advice}</source>
        <translation>建议：{advice}</translation>
    </message>
    <message>
        <source>After batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>After each batch of the sample</source>
        <translation>样本每批之后的结果</translation>
    </message>
    <message>
        <source>Against the bar</source>
        <translation>与门槛对比</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Agreement beyond chance ({name}) is {kappa}, against a bar of {bar}.</source>
        <translation>扣除随机因素后的一致程度（{name}）为 {kappa}，门槛为 {bar}。</translation>
    </message>
    <message>
        <source>Agreement beyond chance (κ) cannot be measured. {reason}</source>
        <translation>无法衡量扣除随机因素后的一致程度（κ）。{reason}</translation>
    </message>
    <message>
        <source>Agreement with the experts beyond chance: 0 is chance and 1 is perfect.</source>
        <translation>扣除随机因素后与专家的一致程度：0 为随机水平，1 为完全一致。</translation>
    </message>
    <message>
        <source>Agreement with the other experts, beyond chance.</source>
        <translation>扣除偶然因素后与其他专家的一致性。</translation>
    </message>
    <message>
        <source>All criteria</source>
        <translation>全部标准</translation>
    </message>
    <message>
        <source>All domains</source>
        <translation>全部领域</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>全部数据</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>全部模型</translation>
    </message>
    <message>
        <source>All of them are ahead of {others}.</source>
        <translation>它们都领先于 {others}。</translation>
    </message>
    <message>
        <source>All responses or tasks</source>
        <translation>全部回答或任务</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>全部阶段</translation>
    </message>
    <message>
        <source>All subsets</source>
        <translation>全部子集</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>全部任务</translation>
    </message>
    <message>
        <source>All {n:,} files</source>
        <translation>全部 {n:,} 个文件</translation>
    </message>
    <message>
        <source>Allowance ε</source>
        <translation>容许值 ε</translation>
    </message>
    <message>
        <source>Already in hand</source>
        <translation>手头已有</translation>
    </message>
    <message>
        <source>Among them were verdicts of: {names}.</source>
        <translation>其中有以下裁判模型的判定：{names}。</translation>
    </message>
    <message>
        <source>An LLM judge</source>
        <translation>裁判模型</translation>
    </message>
    <message>
        <source>An author answers requests for changes, and cannot approve the task.</source>
        <translation>作者负责答复修改要求，不能批准该任务。</translation>
    </message>
    <message>
        <source>An edit to the prompt or rubric will need approving again.</source>
        <translation>编辑提示词或评分细则后需要重新批准。</translation>
    </message>
    <message>
        <source>An embedded file, video or sound, which cannot be shown here.</source>
        <translation>嵌入的文件、视频或声音，此处无法显示。</translation>
    </message>
    <message>
        <source>An expert other than {name} approves it or asks for changes.</source>
        <translation>由 {name} 以外的专家批准或要求修改。</translation>
    </message>
    <message>
        <source>An expert writes a note with every mark.</source>
        <translation>专家每次标注都须填写备注。</translation>
    </message>
    <message>
        <source>An interval needs more than one task.</source>
        <translation>至少需要两个任务才能计算区间。</translation>
    </message>
    <message>
        <source>Another ruling</source>
        <translation>他人的裁定</translation>
    </message>
    <message>
        <source>Another run is under way. Wait for it to end, or cancel it on Judges.</source>
        <translation>另一次运行尚未结束。请等待其结束，或在“裁判模型”页取消。</translation>
    </message>
    <message>
        <source>Another server like Anthropic&apos;s</source>
        <translation>其他 Anthropic 兼容服务器</translation>
    </message>
    <message>
        <source>Another server like OpenAI&apos;s</source>
        <translation>其他 OpenAI 兼容服务器</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Any domain</source>
        <translation>任何领域</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>任何语言</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Approve or reject a disputed task.</source>
        <translation>有争议的任务只能批准或否决。</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Approved tasks only</source>
        <translation>仅限已批准的任务</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>批准…</translation>
    </message>
    <message>
        <source>Arbiter</source>
        <translation>仲裁</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>基准日期</translation>
    </message>
    <message>
        <source>As the benchmarks&apos; own scripts do. The report never does.</source>
        <translation>与各基准测试自带脚本的做法相同。报告从不这样计算。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Ask for changes</source>
        <translation>要求修改</translation>
    </message>
    <message>
        <source>Ask for changes…</source>
        <translation>要求修改…</translation>
    </message>
    <message>
        <source>Assign work</source>
        <translation>分配工作</translation>
    </message>
    <message>
        <source>Assign work…</source>
        <translation>分配工作…</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>At the prices entered when each call was made. A panel&apos;s members have their own.</source>
        <translation>按每次调用时已填写的价格计算。裁判组成员的费用各自单列。</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>添加附件…</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Audit it on responses that differ more, good ones and poor ones.</source>
        <translation>请用差别更大、有好有差的回答来审计它。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动生成</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back to the text</source>
        <translation>返回文本</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Bar for κ</source>
        <translation>κ 门槛</translation>
    </message>
    <message>
        <source>Based on {marks} in {tasks}.</source>
        <translation>基于 {tasks}中的 {marks}。</translation>
    </message>
    <message>
        <source>Batch 1 of {batches} is being marked.</source>
        <translation>正在标注第 1 批（共 {batches} 批）。</translation>
    </message>
    <message>
        <source>Batch {batch} of {batches}: not settled.</source>
        <translation>第 {batch} 批（共 {batches} 批）：尚无定论。</translation>
    </message>
    <message>
        <source>Batch {batch} of {batches}: settled. You can stop.</source>
        <translation>第 {batch} 批（共 {batches} 批）：已有定论，可以停止。</translation>
    </message>
    <message>
        <source>Batch {batch} of {batches}: {done:,} of {all:,}</source>
        <translation>第 {batch} 批（共 {batches} 批）：{done:,}/{all:,}</translation>
    </message>
    <message>
        <source>Batch {batch} settled the finding the other way, but all the marks together contradict it, and the finding follows them.</source>
        <translation>第 {batch} 批曾得出相反的定论，但全部标注合起来与之矛盾，结论以全部标注为准。</translation>
    </message>
    <message>
        <source>Become its author</source>
        <translation>成为作者</translation>
    </message>
    <message>
        <source>Benefits factor</source>
        <translation>福利系数</translation>
    </message>
    <message>
        <source>Beyond the slide&apos;s edge, where an audience does not see it</source>
        <translation>位于幻灯片边缘之外，观众看不到</translation>
    </message>
    <message>
        <source>Bias Index</source>
        <translation>偏差指数</translation>
    </message>
    <message>
        <source>Blind marking</source>
        <translation>盲评</translation>
    </message>
    <message>
        <source>Blind marks are made without seeing the model&apos;s name, a verdict or a colleague&apos;s mark.</source>
        <translation>盲评是指在看不到模型名称、判定和同事标注的情况下进行标注。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Both are ahead of {others}.</source>
        <translation>两者都领先于 {others}。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>But {model} is measurably ahead of it: the gap in points is {gap}.</source>
        <translation>但 {model} 显著领先于它：分差为 {gap}。</translation>
    </message>
    <message>
        <source>By shared criterion</source>
        <translation>按共用标准</translation>
    </message>
    <message>
        <source>By the judge</source>
        <translation>按裁判</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>缓存输入</translation>
    </message>
    <message>
        <source>Call {n}, run {run}</source>
        <translation>调用 {n}，第 {run} 次运行</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>并发调用数</translation>
    </message>
    <message>
        <source>Calls at once must be 1 to {n}, retries 0 or more, and the timeout more than zero.</source>
        <translation>并发调用数须为 1 至 {n}，重试次数不能小于 0，超时时间须大于零。</translation>
    </message>
    <message>
        <source>Calls made</source>
        <translation>已完成的调用</translation>
    </message>
    <message>
        <source>Calls of {judge}</source>
        <translation>{judge} 的调用</translation>
    </message>
    <message>
        <source>Calls that collected responses</source>
        <translation>收集回答的调用</translation>
    </message>
    <message>
        <source>Calls that collected responses…</source>
        <translation>收集回答的调用…</translation>
    </message>
    <message>
        <source>Can we trust {judge}?</source>
        <translation>{judge} 可信吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cannot be merged</source>
        <translation>无法合并</translation>
    </message>
    <message>
        <source>Certificate fingerprint: {fingerprint}.</source>
        <translation>证书指纹：{fingerprint}。</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Changes asked</source>
        <translation>待修改</translation>
    </message>
    <message>
        <source>Charts, comments and rules</source>
        <translation>图表、批注和规则</translation>
    </message>
    <message>
        <source>Charts, pictures and text boxes of {name}</source>
        <translation>{name} 的图表、图片和文本框</translation>
    </message>
    <message>
        <source>Check again…</source>
        <translation>复查…</translation>
    </message>
    <message>
        <source>Check it again, which takes no expert&apos;s time.</source>
        <translation>请复查，这不占用专家的时间。</translation>
    </message>
    <message>
        <source>Check {judge} again</source>
        <translation>复查 {judge}</translation>
    </message>
    <message>
        <source>Checked again</source>
        <translation>复查时</translation>
    </message>
    <message>
        <source>Checked again, it does better than when it was audited.</source>
        <translation>复查结果优于审计时。</translation>
    </message>
    <message>
        <source>Checked again, it does worse than when it was audited.</source>
        <translation>复查结果差于审计时。</translation>
    </message>
    <message>
        <source>Checked again, it gives the same verdicts.</source>
        <translation>复查时给出的判定完全相同。</translation>
    </message>
    <message>
        <source>Checked again, it is not measurably better or worse.</source>
        <translation>复查结果没有可测出的变好或变差。</translation>
    </message>
    <message>
        <source>Checking and saving</source>
        <translation>正在检查并保存</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Choose a folder for the packets</source>
        <translation>选择存放工作包的文件夹</translation>
    </message>
    <message>
        <source>Choose a folder to import</source>
        <translation>选择要导入的文件夹</translation>
    </message>
    <message>
        <source>Choose a report to verify</source>
        <translation>选择要验证的报告</translation>
    </message>
    <message>
        <source>Choose an expert, or type a new name. Each sees only their own marks.</source>
        <translation>选择一位专家，或输入新的姓名。每人只能看到自己的标注。</translation>
    </message>
    <message>
        <source>Choose at least one expert.</source>
        <translation>请至少选择一位专家。</translation>
    </message>
    <message>
        <source>Choose files to import</source>
        <translation>选择要导入的文件</translation>
    </message>
    <message>
        <source>Choose the returns to merge</source>
        <translation>选择要合并的回传文件</translation>
    </message>
    <message>
        <source>Choose the signer&apos;s certificate</source>
        <translation>选择签署人的证书</translation>
    </message>
    <message>
        <source>Choose their certificate…</source>
        <translation>选择对方的证书…</translation>
    </message>
    <message>
        <source>Choose “Save return file…”, and send {lead} the file that ends in {ending}. You can do that as often as you like; the latest holds everything.</source>
        <translation>选择“保存回传文件…”，把以 {ending} 结尾的文件发给 {lead}。可以随时多次发送；最新的一份包含全部内容。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>清除标注</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>Click a judge to read its finding.</source>
        <translation>点击裁判可查看其结论。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the packet</source>
        <translation>关闭工作包</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Collect responses from {model}</source>
        <translation>收集 {model} 的回答</translation>
    </message>
    <message>
        <source>Collect responses…</source>
        <translation>收集回答…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Comment: {text}</source>
        <translation>批注：{text}</translation>
    </message>
    <message>
        <source>Comments on {name}</source>
        <translation>{name} 的批注</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Conditional formats in {name}, which are not applied here</source>
        <translation>{name} 的条件格式（此处不应用）</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已证实</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>自身一致率</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>上下文长度</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy and change…</source>
        <translation>复制并修改…</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>复制网址</translation>
    </message>
    <message>
        <source>Corrected figures…</source>
        <translation>校正后的数据…</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Count missing answers as no</source>
        <translation>缺失的标注计为“否”</translation>
    </message>
    <message>
        <source>Counted again</source>
        <translation>已重新计入</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>Counts are for the start of this long response; Find covers all.</source>
        <translation>回答很长，计数只针对开头部分；“查找”覆盖全部。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Create your signing identity</source>
        <translation>创建签名身份</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Criteria count by their weights here, which they do not in ProfBench&apos;s scores by type.</source>
        <translation>此处标准按权重计分，而 ProfBench 的分类型得分不计权重。</translation>
    </message>
    <message>
        <source>Criteria unanswered</source>
        <translation>尚无结果的标准</translation>
    </message>
    <message>
        <source>Criteria with both the experts&apos; blind answer and the judge&apos;s verdict.</source>
        <translation>既有专家盲评标注、又有裁判模型判定的标准。</translation>
    </message>
    <message>
        <source>Criteria with no usable verdict. Running again takes them up.</source>
        <translation>没有有效判定的标准。再次运行时会重新处理。</translation>
    </message>
    <message>
        <source>Criteria with no weight count as 1, beside others that have one ({n}): {examples}.</source>
        <translation>其他标准有权重，而这些标准没有，按 1 计（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Criterion or domain</source>
        <translation>标准或领域</translation>
    </message>
    <message>
        <source>Criterion {id}</source>
        <translation>标准 {id}</translation>
    </message>
    <message>
        <source>Criterion {name} has a negative weight, which the tree scheme cannot score.</source>
        <translation>标准 {name} 的权重为负，树形计分方案无法为其计分。</translation>
    </message>
    <message>
        <source>Criterion {name} has criteria under it. Mark those instead.</source>
        <translation>标准 {name} 含有下级标准，请改为标注下级标准。</translation>
    </message>
    <message>
        <source>Criterion {name} would lie under itself.</source>
        <translation>标准 {name} 不能成为自身的下级。</translation>
    </message>
    <message>
        <source>Criterion {n} has no text. Write it, or remove it.</source>
        <translation>第 {n} 条标准没有内容。请填写或将其移除。</translation>
    </message>
    <message>
        <source>Criterion&apos;s marks</source>
        <translation>某条标准的评分</translation>
    </message>
    <message>
        <source>Currencies are never added.</source>
        <translation>不同币种不合并计算。</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>要放弃所做的更改吗？</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有争议</translation>
    </message>
    <message>
        <source>Do not rank these models on its scores alone.</source>
        <translation>不要仅凭它的评分为这些模型排名。</translation>
    </message>
    <message>
        <source>Do not rely on its new verdicts. Copy the judge, and audit the copy.</source>
        <translation>不要依赖它的新判定。请复制该裁判，并审计副本。</translation>
    </message>
    <message>
        <source>Do not rely on this report.</source>
        <translation>请勿采信此报告。</translation>
    </message>
    <message>
        <source>Does it favour a model?</source>
        <translation>是否偏袒某个模型？</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>Domain: {name}</source>
        <translation>领域：{name}</translation>
    </message>
    <message>
        <source>Domains of {name}</source>
        <translation>{name} 的领域</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Double-click the file, or drop it on onemb&apos;s window. You need no account and no network.</source>
        <translation>双击该文件，或把它拖到 onemb 窗口上。无需账号，也无需联网。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Draw a random sample</source>
        <translation>随机抽样</translation>
    </message>
    <message>
        <source>Draw more into the sample</source>
        <translation>向样本追加抽取</translation>
    </message>
    <message>
        <source>Draw the Lite subset</source>
        <translation>抽取 Lite 子集</translation>
    </message>
    <message>
        <source>Draw the Lite subset…</source>
        <translation>抽取 Lite 子集…</translation>
    </message>
    <message>
        <source>Drop files here to start an audit</source>
        <translation>将文件拖到此处，开始审计</translation>
    </message>
    <message>
        <source>Drop the experts&apos; return files on this window, in any order and as often as they come.</source>
        <translation>把专家的回传文件拖到此窗口，顺序不限，随到随合。</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translation>{date} 截止</translation>
    </message>
    <message>
        <source>Each expert gets a packet: a file with their share, and nothing that would bias them.</source>
        <translation>每位专家会收到一个工作包：其中只有其分担的工作，没有任何会造成偏见的内容。</translation>
    </message>
    <message>
        <source>Each expert&apos;s agreement with the others</source>
        <translation>各专家与其他专家的一致性</translation>
    </message>
    <message>
        <source>Each expert&apos;s figures appear as their marks come in.</source>
        <translation>收到标注后，这里会显示各专家的指标。</translation>
    </message>
    <message>
        <source>Each file is one response</source>
        <translation>每个文件为一份回答</translation>
    </message>
    <message>
        <source>Each judge&apos;s figures</source>
        <translation>各裁判的数据</translation>
    </message>
    <message>
        <source>Each version of the model</source>
        <translation>模型的各个版本</translation>
    </message>
    <message>
        <source>Earlier answers were replaced, and stay in the history ({n}): {examples}.</source>
        <translation>先前的标注已被替换，仍保留在历史记录中（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Earlier reports still verify, but readers will need your new certificate for new ones.</source>
        <translation>以前的报告仍可验证，但读者需要您的新证书才能验证新报告。</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>赚得</translation>
    </message>
    <message>
        <source>Edit the task</source>
        <translation>编辑任务</translation>
    </message>
    <message>
        <source>Edited since</source>
        <translation>审后有改动</translation>
    </message>
    <message>
        <source>Editing the prompt or rubric opens the review again.</source>
        <translation>编辑提示词或评分细则后将重新审核。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Effort by domain or type</source>
        <translation>按领域或类型设置推理强度</translation>
    </message>
    <message>
        <source>Estimates far apart</source>
        <translation>估计相差较大</translation>
    </message>
    <message>
        <source>Estimates of hours</source>
        <translation>工时估计</translation>
    </message>
    <message>
        <source>Estimates of hours went with them.</source>
        <translation>工时估计也随之撤回。</translation>
    </message>
    <message>
        <source>Every packet is back.</source>
        <translation>所有工作包都已收回。</translation>
    </message>
    <message>
        <source>Every response passes, or every one fails, by the experts and the judge alike.</source>
        <translation>无论按专家还是按裁判，所有回答都及格，或都不及格。</translation>
    </message>
    <message>
        <source>Every task that has a value is excluded.</source>
        <translation>所有有价值的任务都已被排除。</translation>
    </message>
    <message>
        <source>Everything not yet done</source>
        <translation>所有未完成的内容</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Expected an object with named fields, not {value}.</source>
        <translation>此处应为含具名字段的对象，而不是 {value}。</translation>
    </message>
    <message>
        <source>Expected hours</source>
        <translation>预计工时</translation>
    </message>
    <message>
        <source>Expert {n}</source>
        <translation>专家 {n}</translation>
    </message>
    <message>
        <source>Expert {n}, in one copy</source>
        <translation>专家 {n}（其中一份副本）</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Experts are tied</source>
        <translation>专家票数持平</translation>
    </message>
    <message>
        <source>Experts for each</source>
        <translation>每项的专家数</translation>
    </message>
    <message>
        <source>Experts give the same answer as their colleagues on {share} of marks.</source>
        <translation>各专家与同事答案相同的标注占 {share}。</translation>
    </message>
    <message>
        <source>Experts must mark each of the two models on {n} tasks.</source>
        <translation>专家须在 {n} 个任务上对这两个模型分别作出标注。</translation>
    </message>
    <message>
        <source>Extra yes marks per 100</source>
        <translation>每 100 条多判的“是”</translation>
    </message>
    <message>
        <source>Extra yes per 100</source>
        <translation>每百条多出的“是”</translation>
    </message>
    <message>
        <source>F1 for no</source>
        <translation>“否”的 F1</translation>
    </message>
    <message>
        <source>F1 for yes</source>
        <translation>“是”的 F1</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Falls short</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Fault present</source>
        <translation>存在此问题</translation>
    </message>
    <message>
        <source>Few criteria were marked by two experts ({n}), so little shows how far experts agree.</source>
        <translation>由两位专家共同标注的标准很少（{n} 条），因此难以得知专家之间的一致程度。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Figures about</source>
        <translation>数据类别</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files not sent ({n}): {names}</source>
        <translation>未发送的文件（{n}）：{names}</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find a task</source>
        <translation>查找任务</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Finish batch {batch} of the sample.</source>
        <translation>请完成样本的第 {batch} 批。</translation>
    </message>
    <message>
        <source>Finished, as of the last merge.</source>
        <translation>截至上次合并已完成的数量。</translation>
    </message>
    <message>
        <source>First select a passage, or jump to one with J.</source>
        <translation>请先选中一段文字，或按 J 跳转到匹配段落。</translation>
    </message>
    <message>
        <source>Flag a criterion, or say what should change.</source>
        <translation>请对某条标准标疑，或说明需要修改之处。</translation>
    </message>
    <message>
        <source>Flag the criterion…</source>
        <translation>标疑此标准…</translation>
    </message>
    <message>
        <source>Flag this criterion</source>
        <translation>标疑此标准</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>有标疑</translation>
    </message>
    <message>
        <source>Flagged only</source>
        <translation>仅已标疑</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标疑</translation>
    </message>
    <message>
        <source>For a task with both an estimate and a value given directly.</source>
        <translation>适用于既有估算价值、又有直接给定价值的任务。</translation>
    </message>
    <message>
        <source>For example: Law = high; Factual Information = low</source>
        <translation>例如：Law = high; Factual Information = low</translation>
    </message>
    <message>
        <source>For marking criteria, only with exceptions.</source>
        <translation>可用于逐条标注，但有例外。</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>致 {name}</translation>
    </message>
    <message>
        <source>Forecasting how well it ranks takes {least} models with scores on the same tasks. There are {n}.</source>
        <translation>预测其排名效果需要 {least} 个在相同任务上有得分的模型。目前有 {n} 个。</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>删除密钥</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>Give a reason. The report shows it.</source>
        <translation>请填写原因。报告中会显示。</translation>
    </message>
    <message>
        <source>Give both the input and the output price, or neither.</source>
        <translation>输入和输出价格须同时填写，或都不填。</translation>
    </message>
    <message>
        <source>Give some responses to two or more experts to compare them.</source>
        <translation>将部分回答分配给两位或更多专家，即可进行比较。</translation>
    </message>
    <message>
        <source>Give the name of a variable, such as MY_KEY, and not the key itself.</source>
        <translation>请提供变量名（如 MY_KEY），而非密钥本身。</translation>
    </message>
    <message>
        <source>Give the server&apos;s address.</source>
        <translation>请填写服务器地址。</translation>
    </message>
    <message>
        <source>Give the task a prompt or a title.</source>
        <translation>请为任务填写提示词或标题。</translation>
    </message>
    <message>
        <source>Give your reason. The task&apos;s history keeps it.</source>
        <translation>请填写理由，它将保留在任务的历史中。</translation>
    </message>
    <message>
        <source>Given directly</source>
        <translation>直接给定</translation>
    </message>
    <message>
        <source>Go on marking</source>
        <translation>继续标注</translation>
    </message>
    <message>
        <source>Go on with the sample&apos;s batches.</source>
        <translation>请继续标注样本的各批。</translation>
    </message>
    <message>
        <source>Go to Agreement</source>
        <translation>查看一致性</translation>
    </message>
    <message>
        <source>Go to Hours</source>
        <translation>前往工时</translation>
    </message>
    <message>
        <source>Go to Judges</source>
        <translation>前往裁判模型</translation>
    </message>
    <message>
        <source>Go to Mark</source>
        <translation>前往标注</translation>
    </message>
    <message>
        <source>Go to Tasks</source>
        <translation>前往任务</translation>
    </message>
    <message>
        <source>Go to Team</source>
        <translation>前往团队</translation>
    </message>
    <message>
        <source>Have an expert decide whether each response passes.</source>
        <translation>请由专家决定每份回答是否及格。</translation>
    </message>
    <message>
        <source>Have an expert mark those, or improve the judge.</source>
        <translation>请由专家标注这些部分，或改进裁判。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>History of the mark…</source>
        <translation>标注历史…</translation>
    </message>
    <message>
        <source>History of this mark</source>
        <translation>此标注的历史记录</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>工时</translation>
    </message>
    <message>
        <source>Hours assume {n} seconds a mark, and 5 minutes an estimate.</source>
        <translation>工时按每个标注 {n} 秒、每个估计 5 分钟计算。</translation>
    </message>
    <message>
        <source>Hours times the rate, or the value given directly.</source>
        <translation>工时乘以费率，或直接给定的价值。</translation>
    </message>
    <message>
        <source>How each expert marks</source>
        <translation>各专家的标注情况</translation>
    </message>
    <message>
        <source>How far a judge&apos;s scores may lie from the experts&apos;, in points of 100.</source>
        <translation>裁判的评分可与专家相差多少（百分点）。</translation>
    </message>
    <message>
        <source>How far the task&apos;s review has come.</source>
        <translation>任务审核的进展。</translation>
    </message>
    <message>
        <source>How many more yes marks the judge gives than the experts, per 100 criteria.</source>
        <translation>每 100 条标准中，裁判模型比专家多给出的“是”的数量。</translation>
    </message>
    <message>
        <source>How many points of the gap come from it. A plus favours {first}, and a minus {second}. Domains, types and criteria each divide the same gap, and none of these parts is tested.</source>
        <translation>差距中有多少个百分点来自此项。正数有利于 {first}，负数有利于 {second}。领域、类型和标准各自划分的是同一差距，各部分均未经检验。</translation>
    </message>
    <message>
        <source>How often a colleague on the same criterion answered alike.</source>
        <translation>同事在同一标准上给出相同答案的比例。</translation>
    </message>
    <message>
        <source>How to ask</source>
        <translation>提问方式</translation>
    </message>
    <message>
        <source>How well a subset would rank the models</source>
        <translation>子集为模型排名的效果</translation>
    </message>
    <message>
        <source>How well the judge finds both the yes and the no marks, from 0 to 1.</source>
        <translation>裁判模型识别“是”与“否”两类标注的综合表现，介于 0 和 1 之间。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>If the incomplete responses were finished</source>
        <translation>若补全未标完的回答</translation>
    </message>
    <message>
        <source>Image, not loaded: {about}</source>
        <translation>图片（未加载）：{about}</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Import tasks first.</source>
        <translation>请先导入任务。</translation>
    </message>
    <message>
        <source>Import tasks with their rubrics, drop files on this window, or write a task here.</source>
        <translation>导入任务及其评分细则，将文件拖到此窗口，或在此编写任务。</translation>
    </message>
    <message>
        <source>Import these?</source>
        <translation>导入这些内容？</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Imports and returns withdrawn: {n:,}, because {reasons}.</source>
        <translation>已撤回的导入和回传：{n:,} 次，原因是 {reasons}。</translation>
    </message>
    <message>
        <source>In points of 100, on all that it judged.</source>
        <translation>以百分点计，基于它评判过的全部回答。</translation>
    </message>
    <message>
        <source>In some rows of a task the response differs from the rest. Is it another try, or a slip?</source>
        <translation>同一任务的某些行中，回答与其余各行不同。这是另一次尝试，还是笔误？</translation>
    </message>
    <message>
        <source>Include the tasks&apos; reference answers</source>
        <translation>包含任务的参考答案</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未标完</translation>
    </message>
    <message>
        <source>Install onemb, from the installer that {lead} gives you. Windows may say that it protected your PC: choose More info, then Run anyway. On a Mac, allow it under System Settings, Privacy &amp; Security, Open Anyway.</source>
        <translation>用 {lead} 提供的安装程序安装 onemb。Windows 可能提示“已保护您的电脑”：请选择“更多信息”，再选“仍要运行”。在 Mac 上，请到“系统设置”的“隐私与安全性”中选择“仍要打开”。</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Instructions from {lead}</source>
        <translation>来自{lead}的说明</translation>
    </message>
    <message>
        <source>It</source>
        <translation>该模型</translation>
    </message>
    <message>
        <source>The experts appear under pseudonyms, but a lone surname in a text stays, and the signature bears your own name.</source>
        <translation>专家以化名出现，但文字中单独出现的姓氏会保留，签名上仍是您本人的姓名。</translation>
    </message>
    <message>
        <source>The experts who gave hours: {names}.</source>
        <translation>给出工时的专家：{names}。</translation>
    </message>
    <message>
        <source>The first difference on each page</source>
        <translation>各页的第一处差异</translation>
    </message>
    <message>
        <source>The gap between the model that a judge favours most and the one that it favours least.</source>
        <translation>裁判最偏爱的模型与最不偏爱的模型之间的差距。</translation>
    </message>
    <message>
        <source>The hours are priced at {n} hourly rate</source>
        <translation>工时按 {n} 种时薪计价</translation>
    </message>
    <message>
        <source>The hours are priced at {n} hourly rates</source>
        <translation>工时按 {n} 种时薪计价</translation>
    </message>
    <message>
        <source>The interval allows for the luck of that draw, and not for any error in the experts&apos; hours. This total uses no suggestion or given value, and is not to be added to the sum of the valued tasks.</source>
        <translation>该区间只考虑抽样的偶然性，不考虑专家估计工时的误差。此总额不含软件建议或直接给定的价值，也不应与已估值任务的合计相加。</translation>
    </message>
    <message>
        <source>The judge</source>
        <translation>裁判</translation>
    </message>
    <message>
        <source>The judge agrees</source>
        <translation>裁判意见相同</translation>
    </message>
    <message>
        <source>The judge in detail</source>
        <translation>裁判详情</translation>
    </message>
    <message>
        <source>The judge is held only to answers that were given before the expert saw its verdict. Marks that were made outside onemb are taken to be so, unless their file said otherwise.</source>
        <translation>只用专家在看到裁判判定之前给出的答案来衡量裁判。在 onemb 之外完成的标注，除非文件另有说明，均视为如此。</translation>
    </message>
    <message>
        <source>The judge says the opposite</source>
        <translation>裁判意见相反</translation>
    </message>
    <message>
        <source>The judge was tuned on some tasks ({n:,}), and is measured on the others alone.</source>
        <translation>裁判曾在部分任务（{n:,} 个）上调优，因此只用其余任务来衡量。</translation>
    </message>
    <message>
        <source>The judge&apos;s reason</source>
        <translation>裁判的理由</translation>
    </message>
    <message>
        <source>The judge&apos;s κ if each verdict were for another response. A judge that reads has a far lower one.</source>
        <translation>把每个判定互换到另一份回答上时裁判的 κ。真正读了回答的裁判，此值要低得多。</translation>
    </message>
    <message>
        <source>The models</source>
        <translation>各模型</translation>
    </message>
    <message>
        <source>The pages print some criteria, and each judge&apos;s prompt.</source>
        <translation>页面会印出部分标准和每个裁判的提示词。</translation>
    </message>
    <message>
        <source>The pages print some criteria, each judge&apos;s prompt, and tasks&apos; titles or the start of their prompts.</source>
        <translation>页面会印出部分标准、每个裁判的提示词，以及任务的标题或提示词的开头。</translation>
    </message>
    <message>
        <source>The project remembers these. The recommendation is printed as your own words, and only in this kind of report, about this judge.</source>
        <translation>项目会记住这些内容。建议将作为您本人的意见印出，且只出现在针对此裁判的这类报告中。</translation>
    </message>
    <message>
        <source>The range in brackets after a figure. Ranges made this way hold the true figure 95 times in 100.</source>
        <translation>数字后括号内的范围。按此方法得出的范围，100 次中有 95 次包含真实值。</translation>
    </message>
    <message>
        <source>The recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The report covers {tasks} and {responses}. Each task has a rubric, which is a list of criteria.</source>
        <translation>本报告涵盖 {tasks}和 {responses}。每个任务都有评分细则，即一组标准。</translation>
    </message>
    <message>
        <source>The report is verified in part.</source>
        <translation>报告已部分验证。</translation>
    </message>
    <message>
        <source>The response meets the criterion</source>
        <translation>回答符合该标准</translation>
    </message>
    <message>
        <source>The same as for {judge}</source>
        <translation>与 {judge} 相同</translation>
    </message>
    <message>
        <source>The sample for hours, {n} task</source>
        <translation>工时样本，{n} 个任务</translation>
    </message>
    <message>
        <source>The sample for hours, {n} tasks</source>
        <translation>工时样本，{n} 个任务</translation>
    </message>
    <message>
        <source>The sample gives no total for all the tasks yet.</source>
        <translation>样本尚不能给出全部任务的总额。</translation>
    </message>
    <message>
        <source>The sample was marked in five batches, and the finding for marking was looked at after each.</source>
        <translation>样本分五批标注，每批结束后查看一次关于标注的结论。</translation>
    </message>
    <message>
        <source>The sample&apos;s total leaves out tasks that came after the draw: {n:,}.</source>
        <translation>样本总额不含抽样之后才加入的任务：{n:,} 个。</translation>
    </message>
    <message>
        <source>The sample&apos;s total leaves out tasks with no rate: {n:,}.</source>
        <translation>样本总额不含没有费率的任务：{n:,} 个。</translation>
    </message>
    <message>
        <source>The signature also has a timestamp.</source>
        <translation>签名还附有时间戳。</translation>
    </message>
    <message>
        <source>The signer&apos;s name, the time and the fingerprint will stand here.</source>
        <translation>签署人姓名、时间和指纹将印在此处。</translation>
    </message>
    <message>
        <source>The signer&apos;s own clock gives another time: {time} UTC.</source>
        <translation>签署人自己的时钟给出另一时间：{time} UTC。</translation>
    </message>
    <message>
        <source>The total from a sample adds, for each domain and subset, the sum of its hourly rates times the mean hours of its drawn tasks. Its interval is Welch–Satterthwaite&apos;s, with the correction for a finite set.</source>
        <translation>样本总额是对每个领域和子集，用其时薪之和乘以所抽任务的平均工时，再相加。区间采用 Welch–Satterthwaite 方法，并作有限总体校正。</translation>
    </message>
    <message>
        <source>The totals above are live formulas. These notes describe the figures as they were exported.</source>
        <translation>上方的合计是可重算的公式。以下说明针对导出时的数字。</translation>
    </message>
    <message>
        <source>These are a judge&apos;s replies. Read them on Judges, under More, or with `judge replies`.</source>
        <translation>这是裁判的回复。请在“裁判”页的“更多”中读取，或使用 `judge replies`。</translation>
    </message>
    <message>
        <source>This is not a batch&apos;s output: each line should have a custom_id and a response.</source>
        <translation>这不是批处理的输出：每一行都应有 custom_id 和 response。</translation>
    </message>
    <message>
        <source>This is the first version.</source>
        <translation>这是第一个版本。</translation>
    </message>
    <message>
        <source>This judge has sent no batch.</source>
        <translation>该裁判尚未发送过批处理。</translation>
    </message>
    <message>
        <source>This line has no reply. Choose the file that came back, not the one with the requests.</source>
        <translation>这一行没有回复。请选择返回的文件，而不是请求文件。</translation>
    </message>
    <message>
        <source>This model only streams its replies, which onemb does not read.</source>
        <translation>该模型只以流式返回回复，onemb 无法读取。</translation>
    </message>
    <message>
        <source>This project allows only servers on this computer, and {address} passes {model} on to Ollama&apos;s cloud.</source>
        <translation>本项目只允许本机上的服务器，而 {address} 会把 {model} 转给 Ollama 的云端。</translation>
    </message>
    <message>
        <source>This response or its criterion has no text to show as an example.</source>
        <translation>这份回答或其标准没有可用作示例的文字。</translation>
    </message>
    <message>
        <source>This sends {things} to {address}, which passes them on to Ollama&apos;s cloud.</source>
        <translation>这会把{things}发送到 {address}，再由它转给 Ollama 的云端。</translation>
    </message>
    <message>
        <source>This sends {things} to {address}, with your key for that address.</source>
        <translation>这会把{things}连同该地址的密钥发送到 {address}。</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>您的备注</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>您的</translation>
    </message>
    <message>
        <source>a line, dot or bar</source>
        <translation>一条线、一个点或一个条形</translation>
    </message>
    <message>
        <source>a page</source>
        <translation>一页</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>一张图片</translation>
    </message>
    <message>
        <source>a stamp, note or link</source>
        <translation>一个图章、批注或链接</translation>
    </message>
    <message>
        <source>{judge} was imported. Give it a model and a prompt to start from</source>
        <translation>{judge} 是导入的。请为它指定起步的模型和提示词</translation>
    </message>
    <message>
        <source>{judge} will be left out of lists and results. Its verdicts stay, and it still counts among the judges that were tried.</source>
        <translation>{judge} 将不再出现在列表和结果中。它的判定仍然保留，也仍计入试过的裁判。</translation>
    </message>
    <message>
        <source>{n:,} in a batch</source>
        <translation>{n:,} 条在批处理中</translation>
    </message>
    <message>
        <source>{n:,} to ask again</source>
        <translation>{n:,} 条需重新提问</translation>
    </message>
    <message>
        <source>{n:,} written to the cache</source>
        <translation>写入缓存 {n:,}</translation>
    </message>
    <message>
        <source>{name} has a batch out. Collect its results, or cancel it, first.</source>
        <translation>{name} 有批处理尚未收回。请先收取结果或取消。</translation>
    </message>
    <message>
        <source>{name} has no earlier version, and so no last errors.</source>
        <translation>{name} 没有更早的版本，因此没有上次的错误。</translation>
    </message>
    <message>
        <source>{name} is a panel, so it has no prompt to improve.</source>
        <translation>{name} 是裁判组，没有可改进的提示词。</translation>
    </message>
    <message>
        <source>{name} is a panel. Send each of its members, and then run it.</source>
        <translation>{name} 是裁判组。请先分别发送各成员，再运行它。</translation>
    </message>
    <message>
        <source>{name} is put away. Bring it back to see its results.</source>
        <translation>{name} 已收起。恢复后才能看到它的结果。</translation>
    </message>
    <message>
        <source>{n} request</source>
        <translation>{n} 条请求</translation>
    </message>
    <message>
        <source>{n} requests</source>
        <translation>{n} 条请求</translation>
    </message>
    <message>
        <source>{what} has {n:,} characters, and page one has room for {most}.</source>
        <translation>{what}有 {n:,} 个字符，第一页只能容纳 {most} 个。</translation>
    </message>
    <message>
        <source>κ less swapped κ</source>
        <translation>κ 减去互换 κ</translation>
    </message>
    <message>
        <source>κ of {name} with the experts, on all the marks</source>
        <translation>{name} 与专家的 κ，基于全部标注</translation>
    </message>
    <message>
        <source>It asks for the passphrase, which {lead} tells you separately.</source>
        <translation>它会要求输入密码，{lead} 会另行告知。</translation>
    </message>
    <message>
        <source>(found by its words; nobody quoted one)</source>
        <translation>（按用词找到，无人引用）</translation>
    </message>
    <message>
        <source>(its opening words)</source>
        <translation>（回答的开头）</translation>
    </message>
    <message>
        <source>(quoted by an expert)</source>
        <translation>（专家引用）</translation>
    </message>
    <message>
        <source>(quoted by the judge)</source>
        <translation>（裁判引用）</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，以及 </translation>
    </message>
    <message>
        <source>0 is chance; the dashed line is the bar</source>
        <translation>0 表示随机水平；虚线为门槛</translation>
    </message>
    <message>
        <source>95% interval, from</source>
        <translation>95% 区间下限</translation>
    </message>
    <message>
        <source>95% interval, to</source>
        <translation>95% 区间上限</translation>
    </message>
    <message>
        <source>A PDF viewer that checks signatures shows whether this file is unchanged. The evidence is attached, and the last page says how to check every page against it.</source>
        <translation>能检查签名的 PDF 阅读器可显示本文件是否未被改动。证据已附在文件中，最后一页说明如何据此核对每一页。</translation>
    </message>
    <message>
        <source>A corrected score is the judge&apos;s, less its error as measured on the responses drawn at random.</source>
        <translation>校正后得分是裁判的得分减去在随机抽取的回答上测得的误差。</translation>
    </message>
    <message>
        <source>A criterion that names a fault. A response that has the fault loses points.</source>
        <translation>指出某种错误的标准。回答有该错误则扣分。</translation>
    </message>
    <message>
        <source>A finding is qualified if strict κ, or κ on penalties or on rewards alone, is under the bar, or if a judge that never reads the response does as well. A blind spot is a shared criterion on which it misses one answer more often than not, or a domain in which it falls short.</source>
        <translation>若严格 κ、或仅扣分项或仅加分项上的 κ 低于门槛，或不读回答的裁判也能做得一样好，则结论附带保留。盲点是指裁判对某一答案错多对少的共用标准，或其未达标的领域。</translation>
    </message>
    <message>
        <source>A judge may report scores if the interval of its gap in score lies within the allowance, and no model&apos;s lies outside it. It may pass or fail responses if κ on those decisions meets the bar.</source>
        <translation>若得分差距的区间在容许范围之内，且没有任何模型的区间在其之外，裁判可用于报告得分。若及格判断上的 κ 达到门槛，裁判可用于判断是否及格。</translation>
    </message>
    <message>
        <source>A judge&apos;s answer on one criterion of one response. An expert&apos;s answer is a mark.</source>
        <translation>裁判对一份回答的一条标准给出的答案。专家给出的答案称为标注。</translation>
    </message>
    <message>
        <source>A language model, {judge}, checked each response against its task&apos;s criteria.</source>
        <translation>语言模型 {judge} 按任务的各条标准检查了每份回答。</translation>
    </message>
    <message>
        <source>A model earns a task&apos;s value by passing it, in proportion to its responses to it that pass.</source>
        <translation>模型通过任务即赚得其价值，按其及格回答所占的比例计算。</translation>
    </message>
    <message>
        <source>A model with scores on under half as many tasks as the best-covered model is in progress: it has no rank, and takes nothing from those tasks.</source>
        <translation>有得分的任务数不足覆盖最多的模型一半的模型视为进行中：不参加排名，也不影响共有任务。</translation>
    </message>
    <message>
        <source>A model&apos;s score is the mean over tasks and then domains, with a Welch–Satterthwaite interval.</source>
        <translation>模型得分先对任务、再对领域取平均，区间采用 Welch–Satterthwaite 方法。</translation>
    </message>
    <message>
        <source>A model&apos;s score is the mean over tasks, with a t interval.</source>
        <translation>模型得分是各任务的平均值，区间为 t 区间。</translation>
    </message>
    <message>
        <source>A report has room for {n} worked disagreements.</source>
        <translation>一份报告最多容纳 {n} 个分歧示例。</translation>
    </message>
    <message>
        <source>A response earns the points of the criteria that it meets, and loses those of the faults that it has.</source>
        <translation>回答符合标准则得分，出现错误则扣分。</translation>
    </message>
    <message>
        <source>A response earns the points of the criteria that it meets.</source>
        <translation>回答符合标准则得分。</translation>
    </message>
    <message>
        <source>A response&apos;s score is the share of its rubric&apos;s points that it earns, out of 100. A judge&apos;s errors may cancel out in a score, or may all push it one way.</source>
        <translation>一份回答的得分是它在评分细则总分中所得的比例，满分 100。裁判的错误可能在得分中相互抵消，也可能都把得分推向同一方向。</translation>
    </message>
    <message>
        <source>A response&apos;s score is the weight marked yes over the positive weight.</source>
        <translation>回答的得分是标为“是”的权重除以正权重之和。</translation>
    </message>
    <message>
        <source>A scenario puts every task at its low end, and then at its high end. It is not a 95% interval.</source>
        <translation>情景是把每个任务都取低值、再都取高值。它不是 95% 区间。</translation>
    </message>
    <message>
        <source>A score is the share of a rubric&apos;s points that a response earns.</source>
        <translation>得分是回答在评分细则总分中所得的比例。</translation>
    </message>
    <message>
        <source>A score needs a criterion with a positive weight, answered yes or no or on a scale with an order. Labels with no order audit a judge, and give no score.</source>
        <translation>要有得分，须有权重为正的标准，并以是/否或有序量表作答。无序的标签只用于审计裁判，不产生得分。</translation>
    </message>
    <message>
        <source>A task&apos;s list of criteria, each with its points.</source>
        <translation>一个任务的各条标准及其分值。</translation>
    </message>
    <message>
        <source>A timestamp authority&apos;s address begins with http:// or https://.</source>
        <translation>时间戳机构的地址以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
        <source>A total if every input were at its low or its high end. It is not an interval.</source>
        <translation>每项输入都取低值或高值时的总额。它不是区间。</translation>
    </message>
    <message>
        <source>A value that was given directly is taken as it was entered.</source>
        <translation>直接给定的价值按录入的数字计。</translation>
    </message>
    <message>
        <source>Add a timestamp</source>
        <translation>添加时间戳</translation>
    </message>
    <message>
        <source>Address of an RFC 3161 authority</source>
        <translation>RFC 3161 时间戳机构的地址</translation>
    </message>
    <message>
        <source>Adds insurance, pensions and payroll taxes, only to wages that do not include benefits.</source>
        <translation>用于加计保险、养老金和工资税，只适用于不含福利的工资。</translation>
    </message>
    <message>
        <source>Adds what an employer pays beyond wages, such as insurance, pensions and payroll taxes.</source>
        <translation>计入雇主在工资之外的支出，如保险、养老金和工资税。</translation>
    </message>
    <message>
        <source>Agreement (κ)</source>
        <translation>一致性（κ）</translation>
    </message>
    <message>
        <source>Agrees less</source>
        <translation>一致性较低</translation>
    </message>
    <message>
        <source>Agrees more</source>
        <translation>一致性较高</translation>
    </message>
    <message>
        <source>All of it rests on experts&apos; own estimates of hours.</source>
        <translation>全部价值都基于专家本人估计的工时。</translation>
    </message>
    <message>
        <source>All tasks, from a sample (not live)</source>
        <translation>全部任务，由样本推算（非公式）</translation>
    </message>
    <message>
        <source>All the values were given directly, and not worked out from hours.</source>
        <translation>所有价值均为直接给定，并非由工时算出。</translation>
    </message>
    <message>
        <source>All valued tasks</source>
        <translation>全部已估值任务</translation>
    </message>
    <message>
        <source>Allowance in the test of replacing an expert</source>
        <translation>替代专家检验中的容许值</translation>
    </message>
    <message>
        <source>Alpha: the same measure as κ, for any number of experts.</source>
        <translation>Alpha：与 κ 同类的指标，适用于任意数量的专家。</translation>
    </message>
    <message>
        <source>Also in this report</source>
        <translation>本报告的其他内容</translation>
    </message>
    <message>
        <source>Always giving the commonest answer would match {n} times.</source>
        <translation>即使每次都给出最常见的答案，也有 {n} 次相同。</translation>
    </message>
    <message>
        <source>An expert&apos;s estimate is the hours that a senior professional would take, from scratch and without AI. A task&apos;s value is its hours times an hourly rate.</source>
        <translation>专家估计的是资深专业人士不借助 AI、从头完成任务所需的工时。任务的价值是工时乘以时薪。</translation>
    </message>
    <message>
        <source>Anybody can sign in any name. Ask the signer for their fingerprint by another route, and compare it with the one on page one.</source>
        <translation>任何人都能以任何名字签名。请通过其他途径向签署人索取指纹，并与第一页上的比对。</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>附录</translation>
    </message>
    <message>
        <source>Assign to experts…</source>
        <translation>分配给专家…</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Beside this report&apos;s judge</source>
        <translation>与本报告的裁判相比</translation>
    </message>
    <message>
        <source>By domain, in {currency}</source>
        <translation>按领域，{currency}</translation>
    </message>
    <message>
        <source>By the experts</source>
        <translation>专家给出</translation>
    </message>
    <message>
        <source>By the judge, on all its responses</source>
        <translation>裁判给出（全部回答）</translation>
    </message>
    <message>
        <source>Calls with nothing that the judge can read, which are not made and stay unscored: {n:,}.</source>
        <translation>没有裁判可读内容的调用（不会发出，记为未判定）：{n:,} 次。</translation>
    </message>
    <message>
        <source>Can we trust the judge?</source>
        <translation>这个裁判可信吗？</translation>
    </message>
    <message>
        <source>Caveat on the audit</source>
        <translation>审计的注意事项</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Choose the authority&apos;s root certificate…</source>
        <translation>选择时间戳机构的根证书…</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户</translation>
    </message>
    <message>
        <source>Client, logo and recommendation</source>
        <translation>客户、徽标和建议</translation>
    </message>
    <message>
        <source>Corrected (95% interval)</source>
        <translation>校正后（95% 区间）</translation>
    </message>
    <message>
        <source>Corrected scores use prediction-powered inference (PPI++) on the random sample, with intervals that allow for errors clustering within tasks.</source>
        <translation>校正后得分对随机样本使用预测驱动推断（PPI++），其区间考虑了错误在任务内聚集的情况。</translation>
    </message>
    <message>
        <source>Criterion above it</source>
        <translation>上级标准</translation>
    </message>
    <message>
        <source>Criterion&apos;s rationale</source>
        <translation>标准的依据</translation>
    </message>
    <message>
        <source>Criterion&apos;s type</source>
        <translation>标准类型</translation>
    </message>
    <message>
        <source>Date that it holds for</source>
        <translation>适用日期</translation>
    </message>
    <message>
        <source>Difference, in points</source>
        <translation>差距（百分点）</translation>
    </message>
    <message>
        <source>Digitally signed by {name}</source>
        <translation>由 {name} 数字签名</translation>
    </message>
    <message>
        <source>Discard the present sample and draw anew. The report will say so.</source>
        <translation>丢弃现有样本并重新抽取。报告会注明这一点。</translation>
    </message>
    <message>
        <source>Do not show this one</source>
        <translation>不展示此例</translation>
    </message>
    <message>
        <source>Does every page print what the evidence gives?</source>
        <translation>每一页印出的内容都与证据一致吗？</translation>
    </message>
    <message>
        <source>Draw more…</source>
        <translation>再抽一些…</translation>
    </message>
    <message>
        <source>Drawn for the sample</source>
        <translation>已抽入样本</translation>
    </message>
    <message>
        <source>Each criterion is answered yes or no.</source>
        <translation>每条标准以“是”或“否”作答。</translation>
    </message>
    <message>
        <source>Earlier samples for hours were discarded: {n:,}. Drawing again can flatter a total.</source>
        <translation>此前丢弃过的工时样本：{n:,} 个。重新抽样可能使总额偏好看。</translation>
    </message>
    <message>
        <source>Earned by passing, in {currency}</source>
        <translation>通过任务赚得，{currency}</translation>
    </message>
    <message>
        <source>Estimate them yourself</source>
        <translation>自己估计</translation>
    </message>
    <message>
        <source>Example {n}: a response by {model}</source>
        <translation>示例 {n}：{model} 的回答</translation>
    </message>
    <message>
        <source>Experts checked each response against its task&apos;s criteria.</source>
        <translation>专家按任务的各条标准检查了每份回答。</translation>
    </message>
    <message>
        <source>Experts estimate only the tasks that are drawn, at random within each domain and subset. Their hours then give the value of all the tasks, with an interval.</source>
        <translation>专家只需估计在每个领域和子集内随机抽出的任务，再由这些工时推算全部任务的价值及其区间。</translation>
    </message>
    <message>
        <source>Experts estimated the hours behind {share} ({tasks}).</source>
        <translation>{share}（{tasks}）的工时由专家估计。</translation>
    </message>
    <message>
        <source>Experts&apos; estimates</source>
        <translation>专家的估计</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>For one</source>
        <translation>计薪周期</translation>
    </message>
    <message>
        <source>For some tasks onemb suggested the middle hours of the estimated tasks with the most similar wording, and a person accepted that.</source>
        <translation>对部分任务，onemb 以措辞最相近的已估计任务的工时中位数作为建议，并由人接受。</translation>
    </message>
    <message>
        <source>For the total from a sample, tasks were drawn at random within each domain and subset. Their mean hours were applied to every task there, at its own rate.</source>
        <translation>为推算总额，在每个领域和子集内随机抽取任务，再把其平均工时按各任务自己的费率用于其中的每个任务。</translation>
    </message>
    <message>
        <source>From a sample, {tasks} are worth about {total}.</source>
        <translation>由样本推算，{tasks}约值 {total}。</translation>
    </message>
    <message>
        <source>Give a value…</source>
        <translation>给定价值…</translation>
    </message>
    <message>
        <source>Giving every task the same hours would do as well.</source>
        <translation>给每个任务相同的工时也不会更差。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Hours were estimated by</source>
        <translation>工时估计者</translation>
    </message>
    <message>
        <source>How the audit was done</source>
        <translation>审计是如何进行的</translation>
    </message>
    <message>
        <source>How the scores were made</source>
        <translation>得分是如何得出的</translation>
    </message>
    <message>
        <source>How the value was worked out</source>
        <translation>价值是如何算出的</translation>
    </message>
    <message>
        <source>How to check this report</source>
        <translation>如何核对本报告</translation>
    </message>
    <message>
        <source>If the inputs were lower or higher</source>
        <translation>若输入更低或更高</translation>
    </message>
    <message>
        <source>In a rubric tree, a score is the weighted mean of each branch.</source>
        <translation>在树形评分细则中，得分是各分支的加权平均。</translation>
    </message>
    <message>
        <source>In the total (1 or 0)</source>
        <translation>计入合计（1 或 0）</translation>
    </message>
    <message>
        <source>Includes benefits</source>
        <translation>已含福利</translation>
    </message>
    <message>
        <source>Install onemb, and drop this file on its window. You need no account, no project and no network. It says whether the file is unchanged, and who signed it.</source>
        <translation>安装 onemb，把本文件拖到它的窗口上。无需账号、项目或网络。它会告诉您文件是否未被改动，以及由谁签署。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>It belongs to another project. Open the project that its packet came from.</source>
        <translation>它属于另一个项目。请打开生成其工作包的项目。</translation>
    </message>
    <message>
        <source>It came back unmarked. Ask the expert to open the packet, choose Save return file…, and send that.</source>
        <translation>它未经标注就被发回。请让专家打开工作包，选择“保存回传文件…”，并发送该文件。</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>无法读取：{reason}。</translation>
    </message>
    <message>
        <source>It compares models, and there is only one.</source>
        <translation>此指标用于比较不同模型，而目前只有一个模型。</translation>
    </message>
    <message>
        <source>It does not have that fault</source>
        <translation>回答没有该错误</translation>
    </message>
    <message>
        <source>It does not meet the criterion</source>
        <translation>回答不符合该标准</translation>
    </message>
    <message>
        <source>It fails on {n:,} more criteria or domains.</source>
        <translation>它还在另外 {n:,} 条标准或领域上失准。</translation>
    </message>
    <message>
        <source>It has been changed since it was signed.</source>
        <translation>报告在签署后被改动过。</translation>
    </message>
    <message>
        <source>It has changed since its review, and needs approving again.</source>
        <translation>审核后有改动，需要重新批准。</translation>
    </message>
    <message>
        <source>It has no signature.</source>
        <translation>报告没有签名。</translation>
    </message>
    <message>
        <source>It has the fault that is asked about</source>
        <translation>回答有所问的错误</translation>
    </message>
    <message>
        <source>It holds no rows.</source>
        <translation>其中没有数据行。</translation>
    </message>
    <message>
        <source>It holds {work}.</source>
        <translation>其中包含 {work}。</translation>
    </message>
    <message>
        <source>It is a project. Open it instead of importing it.</source>
        <translation>这是项目文件，请直接打开，无需导入。</translation>
    </message>
    <message>
        <source>It is a whole project, and neither a return file nor a packet.</source>
        <translation>它是完整的项目，而不是回传文件或工作包。</translation>
    </message>
    <message>
        <source>It is damaged, or is not a signed PDF.</source>
        <translation>文件已损坏，或不是已签名的 PDF。</translation>
    </message>
    <message>
        <source>It is encrypted.</source>
        <translation>文件已加密。</translation>
    </message>
    <message>
        <source>It is neither a return file nor a packet.</source>
        <translation>它既不是回传文件，也不是工作包。</translation>
    </message>
    <message>
        <source>It is not settled whether scores by {judge} can be reported</source>
        <translation>{judge} 的得分能否报告，尚无定论</translation>
    </message>
    <message>
        <source>It is not settled whether {judge} marks criteria well enough</source>
        <translation>{judge} 的逐条标注是否足够好，尚无定论</translation>
    </message>
    <message>
        <source>It is unclear</source>
        <translation>表述不清</translation>
    </message>
    <message>
        <source>It is undefined without one of the tasks, so there is no interval.</source>
        <translation>剔除其中某个任务后该指标无定义，因此没有区间。</translation>
    </message>
    <message>
        <source>It is under the bar there.</source>
        <translation>它在这方面低于门槛。</translation>
    </message>
    <message>
        <source>It is wrong</source>
        <translation>内容有误</translation>
    </message>
    <message>
        <source>It made no error on these marks. It may on other kinds of work.</source>
        <translation>它在这些标注上没有出错，但在其他类型的工作上仍可能出错。</translation>
    </message>
    <message>
        <source>It missed {missed:,} of the {all:,} faults that the experts found.</source>
        <translation>专家发现的 {all:,} 处错误中，它漏掉了 {missed:,} 处。</translation>
    </message>
    <message>
        <source>It prints</source>
        <translation>页面印的是</translation>
    </message>
    <message>
        <source>It recomputes the figures from the evidence that is attached to this file, sets the pages again, and names any page that differs. A later release may check less of the pages, and says so.</source>
        <translation>它会根据本文件所附的证据重新计算数字、重新排版，并指出任何不一致的页面。以后的版本可能只核对部分页面内容，并会如实说明。</translation>
    </message>
    <message>
        <source>It repeats an earlier criterion (row {n}), so it counts twice.</source>
        <translation>与前面的标准（第 {n} 行）重复，会被计算两次。</translation>
    </message>
    <message>
        <source>It shows a reader when you signed. The authority is sent a hash, and nothing of the report.</source>
        <translation>它向读者证明您的签署时间。机构只会收到一个哈希值，不会收到报告内容。</translation>
    </message>
    <message>
        <source>It takes that many to have {n} from each domain and subset.</source>
        <translation>需要这么多，才能在每个领域和子集各抽到 {n} 个。</translation>
    </message>
    <message>
        <source>It was damaged or altered after it was saved. Ask the expert to save a new one.</source>
        <translation>它在保存后损坏或被改动。请让专家重新保存一份。</translation>
    </message>
    <message>
        <source>It was saved by a newer onemb. Update onemb to merge it.</source>
        <translation>它由更新版本的 onemb 保存。请更新 onemb 后再合并。</translation>
    </message>
    <message>
        <source>Its answers beside the experts&apos;</source>
        <translation>它的答案与专家的对照</translation>
    </message>
    <message>
        <source>Its marks and hours stop counting, and stay in the file. Merging {file} again brings them back.</source>
        <translation>其标注和工时不再计入，但仍保留在文件中。再次合并 {file} 即可恢复。</translation>
    </message>
    <message>
        <source>Its number in the project, and the run if not the first.</source>
        <translation>它在项目中的编号；若非首次运行，另注明第几次。</translation>
    </message>
    <message>
        <source>Its pass rate has a Wilson interval.</source>
        <translation>及格率采用 Wilson 区间。</translation>
    </message>
    <message>
        <source>Its signer is not one that you trust.</source>
        <translation>签署人不在您的信任范围内。</translation>
    </message>
    <message>
        <source>Its weight is zero, so marking it changes no score.</source>
        <translation>权重为零，如何标注都不影响得分。</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>裁判模型</translation>
    </message>
    <message>
        <source>Judge no</source>
        <translation>裁判：否</translation>
    </message>
    <message>
        <source>Judge yes</source>
        <translation>裁判：是</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>裁判模型</translation>
    </message>
    <message>
        <source>Judges that meet the bar come first, and then those that agree most with the experts. A judge can agree well and still be unfit for a use, so each use has its own answer.</source>
        <translation>达标的裁判排在前面，其次按与专家的一致性排序。裁判即使一致性很高，也可能不适合某种用途，因此每种用途各有答案。</translation>
    </message>
    <message>
        <source>Jump back a passage</source>
        <translation>跳回上一个匹配段落</translation>
    </message>
    <message>
        <source>Jump to a matching passage</source>
        <translation>跳转到匹配段落</translation>
    </message>
    <message>
        <source>Kappa: agreement beyond chance. 0 is no better than guessing, and 1 is perfect.</source>
        <translation>Kappa：扣除随机因素后的一致性。0 表示不比随机猜测好，1 表示完全一致。</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>关键数字</translation>
    </message>
    <message>
        <source>Keys for marking</source>
        <translation>标注快捷键</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Language of {name}</source>
        <translation>{name} 的语言</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Last merged</source>
        <translation>上次合并</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>逾期</translation>
    </message>
    <message>
        <source>Late: {names}.</source>
        <translation>逾期：{names}。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Leave and lose them</source>
        <translation>放弃并离开</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>不展示示例</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不展示</translation>
    </message>
    <message>
        <source>Left out of {folder}, as links, unreadable or too large: {names}.</source>
        <translation>{folder} 中的以下内容因属于链接、无法读取或过大而被略过：{names}。</translation>
    </message>
    <message>
        <source>Left out: {parts}.</source>
        <translation>未计入：{parts}。</translation>
    </message>
    <message>
        <source>Let onemb pick</source>
        <translation>由 onemb 挑选</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>List tasks by title</source>
        <translation>按标题列出任务</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>Looking for a keyring</source>
        <translation>正在查找密钥环</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>宏平均 F1</translation>
    </message>
    <message>
        <source>Make a new identity…</source>
        <translation>新建身份…</translation>
    </message>
    <message>
        <source>Making the project</source>
        <translation>正在创建项目</translation>
    </message>
    <message>
        <source>Making the sample project</source>
        <translation>正在创建示例项目</translation>
    </message>
    <message>
        <source>Making your identity</source>
        <translation>正在创建签名身份</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Mark responses against a rubric, learn whether a judge can be trusted, and sign the result.</source>
        <translation>依据评分细则标注回答，了解裁判模型是否可信，并签署结果。</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Marked criteria now have criteria under them, so their marks do not count ({n}): {examples}.</source>
        <translation>已标注的标准新增了下级标准，其标注不再计入（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Marked criteria on which the judge gave no usable verdict. They never count as no.</source>
        <translation>已有标注、但裁判模型未给出有效判定的标准。一律不计为“否”。</translation>
    </message>
    <message>
        <source>Marked criteria were reworded, so their marks are kept but not counted ({n}): {examples}.</source>
        <translation>已标注的标准修改了表述，其标注仍保留但不再计入（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Marked unsure</source>
        <translation>标为不确定</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Marking needs a response&apos;s text and its task&apos;s rubric. Import them, or add them on Tasks.</source>
        <translation>标注需要回答正文及其任务的评分细则。请导入，或在“任务”页添加。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Marks created responses that their task lacked ({n}): {examples}. Check for mistyped names.</source>
        <translation>根据标注新建了任务中原本没有的回答（{n}）：{examples}。请检查名称是否有误。</translation>
    </message>
    <message>
        <source>Marks on criteria that change between reward and penalty: {n:,}.</source>
        <translation>在加分项与扣分项之间转换的标准涉及 {n:,} 条标注。</translation>
    </message>
    <message>
        <source>Marks on criteria that were reworded or removed since the packet was made are kept, and not counted ({n}): {examples}.</source>
        <translation>生成工作包后被改写或删除的标准上的标注已保留，但不计入（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Marks on criteria with a new weight still count, and scores change: {n:,}.</source>
        <translation>权重变更的标准涉及 {n:,} 条标注，这些标注仍然有效，得分会随之变化。</translation>
    </message>
    <message>
        <source>Marks on removed criteria stop counting: {n:,}.</source>
        <translation>被移除的标准涉及 {n:,} 条标注，这些标注将不再计入。</translation>
    </message>
    <message>
        <source>Marks or hours under another name, or on responses that were not assigned, are left out: {n:,}.</source>
        <translation>以其他姓名所做的、或针对未分配回答的标注或工时未包含在内：{n:,}。</translation>
    </message>
    <message>
        <source>Marks that were given under the old prompt: {n:,}.</source>
        <translation>有 {n:,} 条标注是依据原提示词作出的。</translation>
    </message>
    <message>
        <source>Marks that were imported before keep their standing as blind, not blind or stand-in ({n}): {examples}.</source>
        <translation>此前已导入的标注保持原有的盲评、非盲评或替代数据状态（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Marks were set aside where a weight changed sign ({n}): {examples}.</source>
        <translation>因权重正负改变，相关标注已搁置（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Marks were set aside where the prompt changed ({n}): {examples}.</source>
        <translation>因提示词改变，相关标注已搁置（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Marks: all experts</source>
        <translation>标注：全体专家</translation>
    </message>
    <message>
        <source>Marks: {name}</source>
        <translation>标注：{name}</translation>
    </message>
    <message>
        <source>Mean score of the responses that both marked</source>
        <translation>双方都评过的回答的平均得分</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge it</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge returns…</source>
        <translation>合并回传…</translation>
    </message>
    <message>
        <source>Merge the {n} good file</source>
        <translation>合并 {n} 个正常的文件</translation>
    </message>
    <message>
        <source>Merge the {n} good files</source>
        <translation>合并 {n} 个正常的文件</translation>
    </message>
    <message>
        <source>Merge these returns?</source>
        <translation>合并这些回传文件？</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>合并时间</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>合并记录</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model names that differ only in case or spacing are taken as one ({n}): {examples}.</source>
        <translation>仅大小写或空格不同的模型名称视为同一模型（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Model&apos;s marks</source>
        <translation>对某个模型的评分</translation>
    </message>
    <message>
        <source>Model&apos;s response</source>
        <translation>某个模型的回答</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models are ranked on the tasks that they all have a score for. Two are too close to tell apart when the 95% interval of their differences, task by task, includes zero; it is not adjusted for the number of comparisons.</source>
        <translation>模型按它们都有得分的任务排名。若两个模型逐任务之差的 95% 区间包含零，则无法区分高下；未按比较次数作调整。</translation>
    </message>
    <message>
        <source>More figures</source>
        <translation>更多指标</translation>
    </message>
    <message>
        <source>More tasks to draw</source>
        <translation>再抽取的任务数</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Multiplies a wage that does not include benefits.</source>
        <translation>工资不含福利时，乘以此系数。</translation>
    </message>
    <message>
        <source>Must match</source>
        <translation>须一致</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name hidden</source>
        <translation>名称已隐藏</translation>
    </message>
    <message>
        <source>Name the new project</source>
        <translation>为新项目命名</translation>
    </message>
    <message>
        <source>Name the restored project</source>
        <translation>为恢复的项目命名</translation>
    </message>
    <message>
        <source>Names, models and verdicts are hidden.</source>
        <translation>姓名、模型和判定均已隐藏。</translation>
    </message>
    <message>
        <source>Negative for a penalty</source>
        <translation>扣分项填负数</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>New blind spot: “{criterion}” {miss}</source>
        <translation>新盲点：“{criterion}” {miss}</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>New task…</source>
        <translation>新建任务…</translation>
    </message>
    <message>
        <source>New work</source>
        <translation>有新内容</translation>
    </message>
    <message>
        <source>Next criterion</source>
        <translation>下一条标准</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Next response</source>
        <translation>下一份回答</translation>
    </message>
    <message>
        <source>Next unfinished response</source>
        <translation>下一份未完成的回答</translation>
    </message>
    <message>
        <source>Next, edit the rejected tasks, or import others.</source>
        <translation>下一步：编辑被否决的任务，或导入其他任务。</translation>
    </message>
    <message>
        <source>Next, import experts&apos; marks, or the responses&apos; texts to mark here.</source>
        <translation>下一步：导入专家的标注，或导入回答正文以便在此标注。</translation>
    </message>
    <message>
        <source>Next, import tasks with their rubrics.</source>
        <translation>下一步：导入任务及其评分细则。</translation>
    </message>
    <message>
        <source>Next, import the tasks&apos; rubrics.</source>
        <translation>下一步：导入任务的评分细则。</translation>
    </message>
    <message>
        <source>Next, read how the judges did, then sign the report.</source>
        <translation>下一步：查看裁判模型的表现，然后签署报告。</translation>
    </message>
    <message>
        <source>Next, run a judge, or import its verdicts.</source>
        <translation>下一步：运行裁判模型，或导入其判定。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No Lite subset has been drawn. Draw one on Scores, under Tasks.</source>
        <translation>尚未抽取 Lite 子集。请在“得分”页的“任务”下抽取。</translation>
    </message>
    <message>
        <source>No backup was made: {reason}</source>
        <translation>未能备份：{reason}</translation>
    </message>
    <message>
        <source>No call is needed.</source>
        <translation>无需调用。</translation>
    </message>
    <message>
        <source>No check shows that the evidence itself is true. Titles, quotations and the lead&apos;s recommendation are the signer&apos;s word.</source>
        <translation>任何核对都不能证明证据本身属实。标题、引文和负责人的建议均以签署人所述为准。</translation>
    </message>
    <message>
        <source>No criterion has a positive weight, so no response can be scored.</source>
        <translation>没有权重为正的标准，因此无法为回答计分。</translation>
    </message>
    <message>
        <source>No criterion has both an expert&apos;s blind mark and this judge&apos;s verdict.</source>
        <translation>没有任何标准同时具有专家的盲评标注和此裁判模型的判定。</translation>
    </message>
    <message>
        <source>No domain</source>
        <translation>未分领域</translation>
    </message>
    <message>
        <source>No font on this computer has these characters, so the report prints their codes: {characters}</source>
        <translation>本机字体均不含以下字符，报告中将以字符编码代替：{characters}</translation>
    </message>
    <message>
        <source>No hours or rate yet</source>
        <translation>尚无工时和费率</translation>
    </message>
    <message>
        <source>No hours yet</source>
        <translation>尚无工时</translation>
    </message>
    <message>
        <source>No judge has been measured yet, so this assumes a fairly good one, at κ {kappa}.</source>
        <translation>尚未衡量任何裁判，因此假定裁判较好，κ 为 {kappa}。</translation>
    </message>
    <message>
        <source>No judge is called {name}. This project has: {known}.</source>
        <translation>没有名为 {name} 的裁判模型。此项目现有：{known}。</translation>
    </message>
    <message>
        <source>No judge&apos;s finding is settled yet, so the marking cannot stop.</source>
        <translation>还没有任何裁判得出定论，因此不能停止标注。</translation>
    </message>
    <message>
        <source>No key is saved</source>
        <translation>未保存密钥</translation>
    </message>
    <message>
        <source>No later than {time} UTC, by a clock that gives its name as {authority}. No authority that you trust vouches for it, and anybody could make such a timestamp. Choose its root certificate to check it.</source>
        <translation>不晚于 {time} UTC，依据一个自称 {authority} 的时钟。没有您信任的机构为它担保，任何人都能制作这样的时间戳。请选择它的根证书来核对。</translation>
    </message>
    <message>
        <source>No later than {time} UTC, by the clock of {authority}, a trusted timestamp authority.</source>
        <translation>不晚于 {time} UTC，依据受信任的时间戳机构 {authority} 的时钟。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>No other response is unfinished.</source>
        <translation>没有其他未完成的回答。</translation>
    </message>
    <message>
        <source>No prices are entered for {models}.</source>
        <translation>尚未填写 {models} 的价格。</translation>
    </message>
    <message>
        <source>No program on this computer opens {file}.</source>
        <translation>本机没有可打开 {file} 的程序。</translation>
    </message>
    <message>
        <source>No rate yet</source>
        <translation>尚无费率</translation>
    </message>
    <message>
        <source>No rater is called {name}. This project has: {known}.</source>
        <translation>没有名为 {name} 的评分人。本项目的评分人：{known}。</translation>
    </message>
    <message>
        <source>No reply arrived.</source>
        <translation>未收到回复。</translation>
    </message>
    <message>
        <source>No response is marked.</source>
        <translation>还没有已标注的回答。</translation>
    </message>
    <message>
        <source>No responses</source>
        <translation>无回答</translation>
    </message>
    <message>
        <source>No sample is being marked in batches.</source>
        <translation>没有正在分批标注的样本。</translation>
    </message>
    <message>
        <source>No task has a score for all of them.</source>
        <translation>没有哪个任务是所有模型都有得分的。</translation>
    </message>
    <message>
        <source>No task has a value yet.</source>
        <translation>尚无已估值的任务。</translation>
    </message>
    <message>
        <source>No task is left to draw.</source>
        <translation>没有可抽取的任务了。</translation>
    </message>
    <message>
        <source>No task is selected</source>
        <translation>未选择任务</translation>
    </message>
    <message>
        <source>No, or the fault is absent</source>
        <translation>否，或无此问题</translation>
    </message>
    <message>
        <source>None is near the pass mark.</source>
        <translation>没有一个接近及格线。</translation>
    </message>
    <message>
        <source>None was quoted, and none shares the criterion&apos;s words.</source>
        <translation>无人引用，也没有段落含有该标准的用词。</translation>
    </message>
    <message>
        <source>None was recorded.</source>
        <translation>没有记录。</translation>
    </message>
    <message>
        <source>None: the majority decides</source>
        <translation>无：由多数决定</translation>
    </message>
    <message>
        <source>Not audited</source>
        <translation>未经审计</translation>
    </message>
    <message>
        <source>Not blind: you have seen a verdict</source>
        <translation>非盲评：您已看过判定</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>不检查</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>Not for {uses}.</source>
        <translation>不可用于{uses}。</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Not saved: {reason} Your marks are kept here, and onemb keeps trying.</source>
        <translation>未保存：{reason}您的标注已暂存于此，onemb 会继续尝试保存。</translation>
    </message>
    <message>
        <source>Not settled for {uses}.</source>
        <translation>能否用于{uses}尚无定论。</translation>
    </message>
    <message>
        <source>Not shown to meet the bar by itself: {versions}.</source>
        <translation>未证实单独达到门槛：{versions}。</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nothing here shows how the values that were given directly were arrived at.</source>
        <translation>这里没有任何内容说明直接给定的价值是如何得出的。</translation>
    </message>
    <message>
        <source>Nothing is left in this scope. Only responses and criteria that have a text are taken.</source>
        <translation>此范围内已无待处理内容。只处理有文本的回答和标准。</translation>
    </message>
    <message>
        <source>Nothing is left to mark, so it needs more tasks or responses.</source>
        <translation>已没有可标注的内容，需要更多任务或回答。</translation>
    </message>
    <message>
        <source>Nothing leaves this computer.</source>
        <translation>任何数据都不会离开本机。</translation>
    </message>
    <message>
        <source>Nothing stays unsettled.</source>
        <translation>没有悬而未决的事项。</translation>
    </message>
    <message>
        <source>Nothing was imported, because the files hold no rows.</source>
        <translation>文件中没有数据行，未导入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was imported. Correct this and import again:</source>
        <translation>未导入任何内容。请更正以下问题后重新导入：</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Of its wrong yes/no answers, {lenient:,} favoured the response and {harsh:,} went against it.</source>
        <translation>在它答错的是/否判定中，{lenient:,} 条对回答有利，{harsh:,} 条对回答不利。</translation>
    </message>
    <message>
        <source>Of one response, on average.</source>
        <translation>每份回答的平均值。</translation>
    </message>
    <message>
        <source>Of the criteria judged in more than one run, the share on which all runs agree.</source>
        <translation>在经多次运行判定的标准中，各次判定完全一致的比例。</translation>
    </message>
    <message>
        <source>Of the tasks that experts estimated ({n:,}), some rest on {counts}.</source>
        <translation>在专家估计过的任务（{n:,} 个）中，有些仅基于{counts}。</translation>
    </message>
    <message>
        <source>Of the total in its currency.</source>
        <translation>占该币种总额的比例。</translation>
    </message>
    <message>
        <source>Of the value assessed</source>
        <translation>已评估价值</translation>
    </message>
    <message>
        <source>Of these, {model} costs least.</source>
        <translation>其中 {model} 费用最低。</translation>
    </message>
    <message>
        <source>On an ordered scale, a level earns its credit times the criterion&apos;s weight, where a yes earns all of it. Where experts differ their median counts, and a tie between neighbouring levels scores their mean. The credits are: {scales}.</source>
        <translation>在有序量表上，某一等级的得分是其得分比例乘以标准的权重，“是”得到全部权重。专家意见不一时取中位数，相邻等级并列时取其平均。各等级的得分比例为：{scales}。</translation>
    </message>
    <message>
        <source>On faults.</source>
        <translation>在扣分项上。</translation>
    </message>
    <message>
        <source>On shared tasks</source>
        <translation>共同任务得分</translation>
    </message>
    <message>
        <source>On {day} its server reported {versions}.</source>
        <translation>{day}，其服务器报告的版本为 {versions}。</translation>
    </message>
    <message>
        <source>One criterion per call</source>
        <translation>每次调用一条标准</translation>
    </message>
    <message>
        <source>One criterion, without the task&apos;s prompt</source>
        <translation>一条标准，不含任务提示词</translation>
    </message>
    <message>
        <source>One estimate</source>
        <translation>仅一项估计</translation>
    </message>
    <message>
        <source>One leaf of a tree, with ten files</source>
        <translation>树的一个叶节点，附十个文件</translation>
    </message>
    <message>
        <source>One model is called ahead of another only where their gap, task by task, is too large to be chance.</source>
        <translation>只有当两个模型逐任务的差距大到不可能出于偶然时，才称一个领先于另一个。</translation>
    </message>
    <message>
        <source>One thing that a response does, or a fault that it has</source>
        <translation>回答做到的一件事，或存在的一个问题</translation>
    </message>
    <message>
        <source>One thing that a response should do, or a fault that it should not have.</source>
        <translation>回答应当做到的一件事，或不应出现的一种错误。</translation>
    </message>
    <message>
        <source>Only calls that failed</source>
        <translation>仅失败的调用</translation>
    </message>
    <message>
        <source>Only in part, since onemb {version} set its pages in its own way. Its key figures, and the findings and limits of page one, stand in its text. Nothing else on its {pages} was checked, and nor was any chart or a picture laid over the text. That release may check more.</source>
        <translation>只核对了一部分，因为 onemb {version} 的排版方式不同。它的关键数字，以及第一页的结论和局限，都在正文中。全文 {pages}的其余内容均未核对，图表和覆盖在文字上的图片也未核对。该版本可能核对得更多。</translation>
    </message>
    <message>
        <source>Only part of what its pages print was checked.</source>
        <translation>页面印出的内容只核对了一部分。</translation>
    </message>
    <message>
        <source>Only the Lite subset</source>
        <translation>仅限 Lite 子集</translation>
    </message>
    <message>
        <source>Only the figures that are shown are rounded, so a total can differ by cents from the sum of its rows.</source>
        <translation>只对显示的数字取整，因此总额与各行之和可能相差几分。</translation>
    </message>
    <message>
        <source>Only the {n:,} tasks of the Lite subset count here.</source>
        <translation>此处只计入 Lite 子集的 {n:,} 个任务。</translation>
    </message>
    <message>
        <source>Only what experts marked</source>
        <translation>仅专家已标注的内容</translation>
    </message>
    <message>
        <source>Only your own figures show here. Write them like 2.5, 2h30 or 6-8; each is saved as you go.</source>
        <translation>这里只显示您自己的数字。可写作 2.5、2h30 或 6-8；输入后即保存。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>Open this address in your browser? The site will see that you visited.</source>
        <translation>在浏览器中打开此网址？该网站将获知您的访问。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Optional; experts see this</source>
        <translation>选填；专家可见</translation>
    </message>
    <message>
        <source>Other judges stay unsettled too.</source>
        <translation>其他裁判也仍无定论。</translation>
    </message>
    <message>
        <source>Other pages that differ: {pages}.</source>
        <translation>其他不一致的页面：{pages}。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>PDF reports</source>
        <translation>PDF 报告</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Page one says that it has a timestamp, and it has none.</source>
        <translation>第一页称附有时间戳，但实际上没有。</translation>
    </message>
    <message>
        <source>Page {n} prints {printed}, where its evidence gives {expected}.</source>
        <translation>第 {n} 页印的是{printed}，而证据给出的是{expected}。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Parts of the call</source>
        <translation>调用的各部分</translation>
    </message>
    <message>
        <source>Parts of the judge</source>
        <translation>裁判模型的各部分</translation>
    </message>
    <message>
        <source>Parts of the task</source>
        <translation>任务的各部分</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>及格线</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>Passage {at} of {all}</source>
        <translation>第 {at}/{all} 段</translation>
    </message>
    <message>
        <source>Passed over, as no data that onemb reads: {names}.</source>
        <translation>以下内容不是 onemb 可读取的数据，已跳过：{names}。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Passing or failing</source>
        <translation>判定及格与否</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Passphrase again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Paste a response, or add a file.</source>
        <translation>请粘贴回答或添加文件。</translation>
    </message>
    <message>
        <source>Paste the response here, or drop files or a folder on this window</source>
        <translation>在此粘贴回答，或将文件、文件夹拖到此窗口</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>扣分项</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>时薪</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>计薪周期</translation>
    </message>
    <message>
        <source>Pick at least one, or let onemb pick.</source>
        <translation>请至少选一个，或由 onemb 挑选。</translation>
    </message>
    <message>
        <source>Pick up to {n}. The report discloses each one&apos;s criterion, passage and reason. Errors in blind spots come first, and then the gravest.</source>
        <translation>最多选 {n} 个。报告会公开每个示例的标准、段落和理由。盲点中的错误排在最前，其次是最严重的错误。</translation>
    </message>
    <message>
        <source>Picked by onemb</source>
        <translation>由 onemb 挑选</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>百分点</translation>
    </message>
    <message>
        <source>Points allowed in scores</source>
        <translation>得分允许的差距（百分点）</translation>
    </message>
    <message>
        <source>Points off</source>
        <translation>误差（百分点）</translation>
    </message>
    <message>
        <source>Possible pass rate</source>
        <translation>可能的通过率</translation>
    </message>
    <message>
        <source>Possible score</source>
        <translation>可能的得分</translation>
    </message>
    <message>
        <source>Possible score of {name}, with its incomplete responses</source>
        <translation>{name} 计入未完成回答后的可能得分</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous criterion</source>
        <translation>上一条标准</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Previous response</source>
        <translation>上一份回答</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Prices belong to a model at an address, so these also apply to: {names}.</source>
        <translation>价格属于某一地址上的模型，因此也将适用于：{names}。</translation>
    </message>
    <message>
        <source>Printed after “prepared for”</source>
        <translation>印在“呈送”之后</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Project settings…</source>
        <translation>项目设置…</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>推算值</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Prompt and task</source>
        <translation>提示词（也用来区分任务）</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>引文</translation>
    </message>
    <message>
        <source>Quote the selected passage</source>
        <translation>将所选文字设为引文</translation>
    </message>
    <message>
        <source>Ranking models</source>
        <translation>为模型排名</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>费率</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>评分人</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>评分人</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>费率</translation>
    </message>
    <message>
        <source>Rates differ within a domain, and the sample&apos;s total assumes that dearer tasks take no longer.</source>
        <translation>同一领域内费率不同，样本总额假定费率较高的任务耗时并不更长。</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>原始一致率</translation>
    </message>
    <message>
        <source>Raw reply</source>
        <translation>原始回复</translation>
    </message>
    <message>
        <source>Read the call</source>
        <translation>查看调用</translation>
    </message>
    <message>
        <source>Read the calls…</source>
        <translation>查看调用…</translation>
    </message>
    <message>
        <source>Read the marks behind all {n:,}</source>
        <translation>查看全部 {n:,} 项背后的标注</translation>
    </message>
    <message>
        <source>Read these marks</source>
        <translation>查看这些标注</translation>
    </message>
    <message>
        <source>Read where it differs, then improve it or try another judge.</source>
        <translation>请查看它的分歧之处，再加以改进，或换一个裁判。</translation>
    </message>
    <message>
        <source>Readers see this name on your reports. The key that signs them stays on this computer.</source>
        <translation>读者会在您的报告上看到此名称。签名密钥只保存在本机。</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>正在读取项目…</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>正在读取 {file}</translation>
    </message>
    <message>
        <source>Reason: {reason}</source>
        <translation>理由：{reason}</translation>
    </message>
    <message>
        <source>Reasoning effort</source>
        <translation>推理强度</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Recommendation, client, logo…</source>
        <translation>建议、客户、徽标…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Reference and attachments</source>
        <translation>参考答案与附件</translation>
    </message>
    <message>
        <source>Reference answer</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Reference: all experts</source>
        <translation>参照：全体专家</translation>
    </message>
    <message>
        <source>Reference: {name}</source>
        <translation>参照：{name}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Reporting scores</source>
        <translation>报告得分</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Require a note</source>
        <translation>必须填写备注</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Response A</source>
        <translation>回答 A</translation>
    </message>
    <message>
        <source>Response B</source>
        <translation>回答 B</translation>
    </message>
    <message>
        <source>Response and task</source>
        <translation>回答（也用来区分任务）</translation>
    </message>
    <message>
        <source>Response {letter}</source>
        <translation>回答 {letter}</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Responses finished</source>
        <translation>已完成的回答</translation>
    </message>
    <message>
        <source>Responses per task</source>
        <translation>每个任务的回答数</translation>
    </message>
    <message>
        <source>Responses swapped</source>
        <translation>互换回答后</translation>
    </message>
    <message>
        <source>Responses that an expert has finished, of all the task&apos;s responses.</source>
        <translation>已有专家标完的回答数 / 该任务的回答总数。</translation>
    </message>
    <message>
        <source>Responses that cannot be drawn, because they came later, are not approved or have no text: {n:,}.</source>
        <translation>因后来才加入、未获批准或没有文本而无法抽取的回答：{n:,} 个。</translation>
    </message>
    <message>
        <source>Responses that could not have been drawn are left out: {n:,}.</source>
        <translation>不在抽样范围内的回答未计入：{n:,} 个。</translation>
    </message>
    <message>
        <source>Responses that could still pass or fail.</source>
        <translation>仍可能通过、也可能不通过的回答。</translation>
    </message>
    <message>
        <source>Responses that the task already had were passed over: {n}.</source>
        <translation>已跳过任务中已有的 {n} 份回答。</translation>
    </message>
    <message>
        <source>Rests on</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>被推翻</translation>
    </message>
    <message>
        <source>Rule where the experts differ, and run it again on anything that it left unscored.</source>
        <translation>请对专家的分歧作出裁定，并对裁判尚未判定的内容重新运行。</translation>
    </message>
    <message>
        <source>Run the judge on the {n:,} marks that it has not judged.</source>
        <translation>请对尚未评判的 {n:,} 条标注运行裁判。</translation>
    </message>
    <message>
        <source>Samples drawn before this one and discarded: {n}. Redrawing after a look can flatter a figure.</source>
        <translation>此前抽取并弃用的样本：{n} 个。看过结果后重抽可能使数字偏好。</translation>
    </message>
    <message>
        <source>Score of {name} on the tasks that all share</source>
        <translation>{name} 在共有任务上的得分</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>处理结果</translation>
    </message>
    <message>
        <source>Settling a judge that is {gap} from the bar would take about {needed:,} responses, and there are {n:,}.</source>
        <translation>要对与门槛相差 {gap} 的裁判得出定论，约需 {needed:,} 份回答，而现有 {n:,} 份。</translation>
    </message>
    <message>
        <source>Share of experts it could replace at ε {epsilon}; 0.5 passes</source>
        <translation>ε 为 {epsilon} 时可替代的专家比例；达到 0.5 即通过</translation>
    </message>
    <message>
        <source>Share of tasks</source>
        <translation>任务占比</translation>
    </message>
    <message>
        <source>Some valued tasks are undecided or not assessed, so earnings may be understated for: {models}.</source>
        <translation>有些已估值的任务尚未确定或尚未评估，因此以下模型的所得可能被低估：{models}。</translation>
    </message>
    <message>
        <source>Still open: {ahead} over {behind}.</source>
        <translation>尚待证实：{ahead} 领先 {behind}。</translation>
    </message>
    <message>
        <source>Stop marking</source>
        <translation>停止标注</translation>
    </message>
    <message>
        <source>Stop marking…</source>
        <translation>停止标注…</translation>
    </message>
    <message>
        <source>Stopping saves about {hours} hours of marking.</source>
        <translation>停止可节省约 {hours} 小时的标注。</translation>
    </message>
    <message>
        <source>Swapped κ</source>
        <translation>互换 κ</translation>
    </message>
    <message>
        <source>Takes a task&apos;s marks as independent, so it passes too easily</source>
        <translation>把同一任务的标注视为相互独立，因此过于容易通过</translation>
    </message>
    <message>
        <source>Tasks to draw from: {n:,}. Choose at least one, and fewer than that.</source>
        <translation>可供抽取的任务有 {n:,} 个。请至少选择一个，且少于该数。</translation>
    </message>
    <message>
        <source>Tasks valued at a rate with no stated source: {n:,}.</source>
        <translation>按未注明来源的费率估值的任务：{n:,} 个。</translation>
    </message>
    <message>
        <source>That check uses stand-in marks.</source>
        <translation>该核对使用了替代性标注。</translation>
    </message>
    <message>
        <source>That is on the {tasks} that those two share.</source>
        <translation>这是就两者共有的 {tasks}而言。</translation>
    </message>
    <message>
        <source>The Lite subset has {tasks}. Scores, runs, packets and exports can be limited to it.</source>
        <translation>Lite 子集有 {tasks}。得分、运行、工作包和导出都可以限定在该子集内。</translation>
    </message>
    <message>
        <source>The Lite subset is drawn already. Drawing again would let it be picked by its results.</source>
        <translation>Lite 子集已经抽取。再次抽取就可能按结果来挑选子集。</translation>
    </message>
    <message>
        <source>The budget is reached: the next call could cost up to {cost}.</source>
        <translation>已达预算：下一次调用最多可能花费 {cost}。</translation>
    </message>
    <message>
        <source>The drawn responses come first on Mark, or go out in packets from Team.</source>
        <translation>抽中的回答会在“标注”页优先出现，也可在“团队”页以工作包发出。</translation>
    </message>
    <message>
        <source>The experts and withdrawn files appear under their names.</source>
        <translation>专家和已撤回的文件均以原名出现。</translation>
    </message>
    <message>
        <source>The experts answered “{answer}” on {marks:,} responses, and the judge missed that on {missed:,}.</source>
        <translation>专家对 {marks:,} 份回答给出“{answer}”，裁判漏掉了其中 {missed:,} 份。</translation>
    </message>
    <message>
        <source>The experts answered “{answer}” on {marks:,} responses, and the judge said the opposite on {missed:,}.</source>
        <translation>专家对 {marks:,} 份回答给出“{answer}”，裁判对其中 {missed:,} 份给出相反的判定。</translation>
    </message>
    <message>
        <source>The experts are evenly split on {share} of the marks. Leaving those out would flatter the judge, so the finding rests on strict κ, which holds it to every expert&apos;s own mark.</source>
        <translation>专家在 {share} 的标注上意见各半。略去这些会高估裁判，因此结论依据严格 κ，即以每位专家自己的标注来衡量裁判。</translation>
    </message>
    <message>
        <source>The experts confirm {n} so far.</source>
        <translation>专家目前证实了 {n} 项。</translation>
    </message>
    <message>
        <source>The experts found this fault in {marks:,} responses, and the judge missed {missed:,} of them.</source>
        <translation>专家在 {marks:,} 份回答中发现此问题，裁判漏掉了其中 {missed:,} 份。</translation>
    </message>
    <message>
        <source>The experts have marked too few of the same tasks. To rank the models, choose a judge under Marks.</source>
        <translation>专家标注过的相同任务太少。要为模型排名，请在“标注”下拉框中选择一个裁判。</translation>
    </message>
    <message>
        <source>The experts&apos; agreement with each other is itself under the bar (α {alpha}). The criteria may be unclear, and no judge may be able to reach it.</source>
        <translation>专家之间的一致程度本身就低于门槛（α 为 {alpha}）。标准可能不够清楚，也许没有裁判能够达标。</translation>
    </message>
    <message>
        <source>The five batches did not settle the finding, so it rests on further marks too. That makes a false pass a little likelier.</source>
        <translation>五批都未能得出定论，因此结论还依据了更多标注。这使误判为达标的可能略有增加。</translation>
    </message>
    <message>
        <source>The gap between the models that the judge treats best and worst. In brackets, what chance alone would give a fair judge.</source>
        <translation>裁判最偏袒与最苛待的模型之间的差距。括号内是公正的裁判仅因随机因素会得到的值。</translation>
    </message>
    <message>
        <source>The held-out tasks are kept for measuring. Once you have read their errors, the report says so of any judge that is worded or imported afterwards.</source>
        <translation>留出任务专用于衡量。一旦您看过其中的错误，报告会对此后编写或导入的每个裁判注明这一点。</translation>
    </message>
    <message>
        <source>The hours allow for {n} experts on each response, as so far.</source>
        <translation>工时按目前每份回答 {n} 位专家计算。</translation>
    </message>
    <message>
        <source>The hours leave out the {share} of responses that are marked already.</source>
        <translation>工时不含已标注的 {share} 的回答。</translation>
    </message>
    <message>
        <source>The judge alone leaves out its incomplete responses, and earns nothing on undecided ones.</source>
        <translation>“仅裁判”不计其未完成的回答，待定的回答也不计入赚得的价值。</translation>
    </message>
    <message>
        <source>The judge {name} has not been checked against experts here.</source>
        <translation>裁判模型 {name} 在此尚未与专家对照核验。</translation>
    </message>
    <message>
        <source>The judge&apos;s model is {model}, but replies came from {others}.</source>
        <translation>该裁判的模型是 {model}，但回复来自 {others}。</translation>
    </message>
    <message>
        <source>The list shows verdicts on responses that you have yet to mark. Your later marks on them are not blind.</source>
        <translation>列表会显示您尚未标注的回答上的判定。您之后对它们的标注不再是盲评。</translation>
    </message>
    <message>
        <source>The marking of the sample has not been stopped.</source>
        <translation>样本的标注并未停止。</translation>
    </message>
    <message>
        <source>The marking of this sample was stopped. Go on with its batches, or begin a new sample.</source>
        <translation>此样本的标注已停止。请继续标注其各批，或开始新的样本。</translation>
    </message>
    <message>
        <source>The marks are those of {n} experts, by majority where they overlap: {names}.</source>
        <translation>标注来自 {n} 位专家，重叠之处取多数：{names}。</translation>
    </message>
    <message>
        <source>The mean error in a model&apos;s score, in points of 100.</source>
        <translation>模型得分的平均误差（百分点）。</translation>
    </message>
    <message>
        <source>The model behind {judge} has changed: its server reported {before} at first, and now reports {now}. A finding holds only for the version that was audited.</source>
        <translation>{judge} 背后的模型已改变：服务器起初报告 {before}，现在报告 {now}。结论只适用于经过审计的版本。</translation>
    </message>
    <message>
        <source>The model gave no answer: it refused, or spent its whole reply on thinking.</source>
        <translation>模型没有作答：它拒绝了，或把整个回复都用在了思考上。</translation>
    </message>
    <message>
        <source>The models score about the same throughout.</source>
        <translation>各模型在各方面的得分都相近。</translation>
    </message>
    <message>
        <source>The new verdicts are compared with the audited ones, which stay. It takes no expert&apos;s time.</source>
        <translation>新判定将与经过审计的判定比较，后者保持不变。这不占用专家的时间。</translation>
    </message>
    <message>
        <source>The order is not settled.</source>
        <translation>名次尚无定论。</translation>
    </message>
    <message>
        <source>The results are only as good as the judge.</source>
        <translation>结果的可靠程度取决于裁判模型。</translation>
    </message>
    <message>
        <source>The share of tasks on which the response reaches the pass mark, with its 95% interval.</source>
        <translation>回答达到及格线的任务所占比例，及其 95% 区间。</translation>
    </message>
    <message>
        <source>The source&apos;s mean, or else the first figure that it gives.</source>
        <translation>来源给出的平均数；若没有，则取其给出的第一项数值。</translation>
    </message>
    <message>
        <source>The starter rates stay in the library. None of them counts until it is chosen.</source>
        <translation>预置费率不能从费率库中移除。它们只有在选用后才会计入。</translation>
    </message>
    <message>
        <source>The steps add up to {total} hours, not {hours}.</source>
        <translation>各步骤合计 {total} 小时，而不是 {hours}。</translation>
    </message>
    <message>
        <source>The sum of the tasks&apos; values, before any rounding.</source>
        <translation>各任务价值之和（舍入之前）。</translation>
    </message>
    <message>
        <source>The two that differ most, at τ {tau}: {first} and {second}.</source>
        <translation>分歧最大的是 {first} 与 {second}，τ 为 {tau}。</translation>
    </message>
    <message>
        <source>The value in {currency} of the tasks that it is known to pass.</source>
        <translation>已确定通过的任务的价值（{currency}）。</translation>
    </message>
    <message>
        <source>The value of the undecided responses.</source>
        <translation>待定回答对应的价值。</translation>
    </message>
    <message>
        <source>The workbook has a password. Save a copy without one, and import that.</source>
        <translation>工作簿设有密码。请另存一份无密码的副本再导入。</translation>
    </message>
    <message>
        <source>The year of these wages is not stated. To record it, put it in the file&apos;s name.</source>
        <translation>这些工资未注明年份。如需记录，请把年份写入文件名。</translation>
    </message>
    <message>
        <source>The {figure} for {name} is at or above the highest wage that its source publishes, so it is not known. Choose from: {others}.</source>
        <translation>{name}的{figure}达到或超过来源公布的工资上限，具体数值未知。可选：{others}。</translation>
    </message>
    <message>
        <source>The {lower} is above the {upper}.</source>
        <translation>{lower}高于{upper}。</translation>
    </message>
    <message>
        <source>The {n} selected criteria</source>
        <translation>所选的 {n} 条标准</translation>
    </message>
    <message>
        <source>Their marks where another expert gave a level too.</source>
        <translation>其他专家也给出了等级的标注。</translation>
    </message>
    <message>
        <source>Their mean credit on the criteria that others marked too.</source>
        <translation>在其他专家也标注了的标准上的平均给分。</translation>
    </message>
    <message>
        <source>There are later versions, up to {judge}.</source>
        <translation>还有更新的版本，最新的是 {judge}。</translation>
    </message>
    <message>
        <source>There are no rankings to compare.</source>
        <translation>没有可比较的排名。</translation>
    </message>
    <message>
        <source>There are no tasks yet.</source>
        <translation>尚无任务。</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>没有。</translation>
    </message>
    <message>
        <source>There is no converted total, since {currency} has no exchange rate.</source>
        <translation>{currency} 没有汇率，因此没有折算总额。</translation>
    </message>
    <message>
        <source>There is no difference to show: {field}.</source>
        <translation>没有可显示的差异：{field}。</translation>
    </message>
    <message>
        <source>There is no gated score.</source>
        <translation>没有门控得分。</translation>
    </message>
    <message>
        <source>There is no {figure} for {name}. Choose from: {others}.</source>
        <translation>{name}没有{figure}。可选：{others}。</translation>
    </message>
    <message>
        <source>These labels have no order, so the criterion stays out of scores. For an order, put &lt; between them.</source>
        <translation>这些标签没有顺序，因此该标准不计入得分。如有顺序，请用 &lt; 分隔。</translation>
    </message>
    <message>
        <source>They are compared on the scale {scale}.</source>
        <translation>比较所用的量表是 {scale}。</translation>
    </message>
    <message>
        <source>They held {n} mark.</source>
        <translation>其中含 {n} 个标注。</translation>
    </message>
    <message>
        <source>They held {n} marks.</source>
        <translation>其中含 {n} 个标注。</translation>
    </message>
    <message>
        <source>This criterion does not allow “not applicable”.</source>
        <translation>此标准不允许“不适用”。</translation>
    </message>
    <message>
        <source>This expert has no blind mark of that kind.</source>
        <translation>该专家没有此类盲标。</translation>
    </message>
    <message>
        <source>Where the rate comes from</source>
        <translation>费率的来源</translation>
    </message>
    <message>
        <source>Where there are several, the largest is typically {ratio} times the smallest.</source>
        <translation>有多项估计时，最大值通常是最小值的 {ratio} 倍。</translation>
    </message>
    <message>
        <source>Who wrote {file}</source>
        <translation>{file} 的作者</translation>
    </message>
    <message>
        <source>With benefits.</source>
        <translation>含福利。</translation>
    </message>
    <message>
        <source>With costs, this page charts earned value against them.</source>
        <translation>填入成本后，本页会绘制获得的价值与成本的关系。</translation>
    </message>
    <message>
        <source>With no positive weight, and so no score: {names}.</source>
        <translation>没有正权重，因而没有得分：{names}。</translation>
    </message>
    <message>
        <source>With no value</source>
        <translation>没有价值</translation>
    </message>
    <message>
        <source>Yes / No</source>
        <translation>是 / 否</translation>
    </message>
    <message>
        <source>Yes/no marks</source>
        <translation>是/否标注</translation>
    </message>
    <message>
        <source>Your signing key is no longer in the system keyring. Restore a backup of your identity, or make a new one.</source>
        <translation>系统密钥环中已没有您的签名密钥。请恢复签名身份的备份，或新建一个。</translation>
    </message>
    <message>
        <source>an answer that is not on the scale</source>
        <translation>答案不在量表之内</translation>
    </message>
    <message>
        <source>either side found the criterion not applicable</source>
        <translation>任一方认为标准不适用</translation>
    </message>
    <message>
        <source>level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>无顺序</translation>
    </message>
    <message>
        <source>somebody unnamed</source>
        <translation>未署名者</translation>
    </message>
    <message>
        <source>the scale has no order</source>
        <translation>量表没有顺序</translation>
    </message>
    <message>
        <source>yes, no, not applicable, unsure or unscored, or leave it empty</source>
        <translation>是、否、不适用、不确定或未判定，也可留空</translation>
    </message>
    <message>
        <source>{gap}, on the {tasks} that those two share</source>
        <translation>{gap}，基于两者共有的 {tasks}</translation>
    </message>
    <message>
        <source>{kappa} on {scale}</source>
        <translation>{scale} 上为 {kappa}</translation>
    </message>
    <message>
        <source>{model} has the highest score on the tasks that all share.</source>
        <translation>{model} 在所有模型共有的任务上得分最高。</translation>
    </message>
    <message>
        <source>{model} scores {score} on the {tasks} shared.</source>
        <translation>{model} 在共有的 {tasks}上得分为 {score}。</translation>
    </message>
    <message>
        <source>{n:,} of them cut off or refused</source>
        <translation>其中 {n:,} 份被截断或拒答</translation>
    </message>
    <message>
        <source>{n:,} that only the judge found not applicable</source>
        <translation>{n:,} 条仅裁判模型认为不适用</translation>
    </message>
    <message>
        <source>{n:,} that the experts found not applicable</source>
        <translation>{n:,} 条专家认为不适用</translation>
    </message>
    <message>
        <source>{n} mark of not applicable</source>
        <translation>{n} 条“不适用”标注</translation>
    </message>
    <message>
        <source>{n} marks of not applicable</source>
        <translation>{n} 条“不适用”标注</translation>
    </message>
    <message>
        <source>{n} of the marks are unsure or unscored. They are kept, but left out where marks are counted.</source>
        <translation>其中 {n} 条标注为不确定或未判定。它们会保留，但不计入标注数。</translation>
    </message>
    <message>
        <source>{n} of the marks is unsure or unscored. It is kept, but left out where marks are counted.</source>
        <translation>其中 {n} 条标注为不确定或未判定。它会保留，但不计入标注数。</translation>
    </message>
    <message>
        <source>{project} values</source>
        <translation>{project} 价值</translation>
    </message>
    <message>
        <source>{rate} an hour ({arithmetic})</source>
        <translation>每小时 {rate}（{arithmetic}）</translation>
    </message>
    <message>
        <source>{rate}. Source: {source}.</source>
        <translation>{rate}。来源：{source}。</translation>
    </message>
    <message>
        <source>{response}, cut off or refused</source>
        <translation>{response}（被截断或拒答）</translation>
    </message>
    <message>
        <source>Responses with a criterion unmarked, unsure, unscored or tied. They have no score.</source>
        <translation>含有未标注、不确定、未判定或平票标准的回答。这些回答没有得分。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>(fair: {value})</source>
        <translation>（公正时：{value}）</translation>
    </message>
    <message>
        <source>({n:,} reassigned or called off)</source>
        <translation>（{n:,} 项已重新分配或取消）</translation>
    </message>
    <message>
        <source>0 is chance, 1 is perfect; the dashed line is the bar</source>
        <translation>0 为随机水平，1 为完全一致；虚线为门槛</translation>
    </message>
    <message>
        <source>1 if it ranks the models as the experts do, on the responses that both scored</source>
        <translation>在双方都评过分的回答上，若它对模型的排名与专家相同，则为 1</translation>
    </message>
    <message>
        <source>A Lite subset is a cheaper part of the tasks to run new models on.</source>
        <translation>Lite 子集是任务中的一部分，用来以更低的费用运行新模型。</translation>
    </message>
    <message>
        <source>A batch can settle a judge only once the judge has been run on it.</source>
        <translation>只有对某一批运行过裁判之后，该批才能对它得出定论。</translation>
    </message>
    <message>
        <source>A few more marked responses should settle it.</source>
        <translation>再标注几份回答应可得出定论。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Roughly {read:,} tokens in and {written:,} out.</source>
        <translation>约输入 {read:,} token，输出 {written:,} token。</translation>
    </message>
    <message>
        <source>Row {n} needs a text, and a weight that is a number: {row}</source>
        <translation>第 {n} 行需要有标准内容，且权重须为数字：{row}</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>评分细则</translation>
    </message>
    <message>
        <source>Run a judge, or import its verdicts, to compare them with experts&apos; marks.</source>
        <translation>运行裁判模型或导入其判定，以便与专家的标注比较。</translation>
    </message>
    <message>
        <source>Run {judge}</source>
        <translation>运行 {judge}</translation>
    </message>
    <message>
        <source>Run {n}, to measure consistency</source>
        <translation>第 {n} 次，用于衡量自身一致率</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>运行…</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples must be 1 to {n}.</source>
        <translation>采样次数须为 1 至 {n}。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Save your certificate</source>
        <translation>保存您的证书</translation>
    </message>
    <message>
        <source>Save your certificate…</source>
        <translation>保存证书…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>已保存为 {file}</translation>
    </message>
    <message>
        <source>Saving the key</source>
        <translation>正在保存密钥</translation>
    </message>
    <message>
        <source>Say which model gave the response.</source>
        <translation>请注明回答出自哪个模型。</translation>
    </message>
    <message>
        <source>Say which model to use.</source>
        <translation>请指定要使用的模型。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score (95% interval)</source>
        <translation>得分（95% 区间）</translation>
    </message>
    <message>
        <source>Score by domain</source>
        <translation>各领域得分</translation>
    </message>
    <message>
        <source>Score by domain, for the leading models</source>
        <translation>领先模型的各领域得分</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Scroll the response down</source>
        <translation>向下滚动回答</translation>
    </message>
    <message>
        <source>Scroll the response up</source>
        <translation>向上滚动回答</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search prompts and rubrics</source>
        <translation>搜索提示词和评分细则</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>耗时（秒）</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Send and start</source>
        <translation>发送并开始</translation>
    </message>
    <message>
        <source>Separate several with ;</source>
        <translation>多项用分号分隔</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Set them aside</source>
        <translation>搁置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show all, unmarked, unsure or flagged</source>
        <translation>显示全部、未标注、不确定或已标疑的标准</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>Showing {shown:,} of {all:,} tasks</source>
        <translation>显示 {shown:,} 个任务，共 {all:,} 个</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Sign and save…</source>
        <translation>签署并保存…</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Somebody else has changed this task since you opened it. Saving replaces their changes.</source>
        <translation>在您打开此任务后，其他人已作了修改。保存将覆盖对方的修改。</translation>
    </message>
    <message>
        <source>Something has been added to it since it was signed.</source>
        <translation>报告在签署后被追加了内容。</translation>
    </message>
    <message>
        <source>Something went wrong in onemb. Every mark shown as saved is safe.</source>
        <translation>onemb 出现错误。显示为已保存的标注均不受影响。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>已花费</translation>
    </message>
    <message>
        <source>Stand-in data, not the work of experts: these figures use {kinds}.</source>
        <translation>替代数据，并非出自专家。这些结果使用了：{kinds}。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留在此处</translation>
    </message>
    <message>
        <source>Stop the run</source>
        <translation>停止运行</translation>
    </message>
    <message>
        <source>Stop without waiting</source>
        <translation>立即停止</translation>
    </message>
    <message>
        <source>Stopping.</source>
        <translation>正在停止。</translation>
    </message>
    <message>
        <source>Strongly time-sensitive</source>
        <translation>强时效性</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>子集</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Switch who is working…</source>
        <translation>切换用户…</translation>
    </message>
    <message>
        <source>Switch…</source>
        <translation>切换…</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>系统提示词</translation>
    </message>
    <message>
        <source>Tables and JSON</source>
        <translation>表格和 JSON</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Take the flag back</source>
        <translation>撤回标疑</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Task {task} already has a different response from {model}. If this is another attempt, give it another sample number.</source>
        <translation>任务 {task} 已有一份来自 {model} 的不同回答。如果这是另一次作答，请使用其他样本编号。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Tasks had their rate replaced ({n}): {examples}.</source>
        <translation>以下任务的费率已被替换（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Tasks selected: {n:,}</source>
        <translation>已选择 {n:,} 个任务</translation>
    </message>
    <message>
        <source>Tasks that the project lacked were created ({n}): {examples}. Check for mistyped ids.</source>
        <translation>新建了项目中原本没有的任务（{n}）：{examples}。请检查编号是否有误。</translation>
    </message>
    <message>
        <source>Tasks that were assessed and have no value. They never count as zero.</source>
        <translation>已评估但尚未估值的任务。一律不按零计算。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation>正在测试连接</translation>
    </message>
    <message>
        <source>That is not a key: it is empty, or has spaces or unusual characters. Copy it again.</source>
        <translation>密钥无效：内容为空，或含有空格或异常字符。请重新复制。</translation>
    </message>
    <message>
        <source>That name is too long for a certificate: 64 Latin letters or 21 Chinese characters at most.</source>
        <translation>名称过长，无法写入证书：最多 64 个拉丁字母或 21 个汉字。</translation>
    </message>
    <message>
        <source>That passphrase does not unlock your signing identity.</source>
        <translation>密码不正确，无法解锁您的签名身份。</translation>
    </message>
    <message>
        <source>That task has no response to mark.</source>
        <translation>该任务没有可标注的回答。</translation>
    </message>
    <message>
        <source>The JSON is nested too deeply, or holds an endless number.</source>
        <translation>JSON 嵌套过深，或含有过长的数字。</translation>
    </message>
    <message>
        <source>The account at {address} has no credit or quota left. Add some, then run again.</source>
        <translation>{address} 上的账户余额或配额已用尽。请补充后再次运行。</translation>
    </message>
    <message>
        <source>The agreement that a judge must reach.</source>
        <translation>裁判模型必须达到的一致性。</translation>
    </message>
    <message>
        <source>The backup is saved as a new project. Nothing is replaced.</source>
        <translation>备份将另存为新项目，不会替换任何内容。</translation>
    </message>
    <message>
        <source>The connection is not encrypted.</source>
        <translation>连接未加密。</translation>
    </message>
    <message>
        <source>The connection works, but the model judged an easy example wrongly.</source>
        <translation>连接正常，但模型判错了一个简单示例。</translation>
    </message>
    <message>
        <source>The disk is full, so {file} was not changed. Free some space and try again.</source>
        <translation>磁盘已满，{file} 未作更改。请释放空间后重试。</translation>
    </message>
    <message>
        <source>The estimate</source>
        <translation>估算价值</translation>
    </message>
    <message>
        <source>The experts gave one of the two answers fewer than {n} times, so the intervals may be too narrow.</source>
        <translation>专家标注的“是”或“否”中有一种少于 {n} 次，区间可能偏窄。</translation>
    </message>
    <message>
        <source>The experts had seen a judge&apos;s verdicts when they made these marks</source>
        <translation>专家作出这些标注时已看过裁判模型的判定</translation>
    </message>
    <message>
        <source>The field {name} is given twice.</source>
        <translation>字段 {name} 出现了两次。</translation>
    </message>
    <message>
        <source>The field {name} is missing or empty.</source>
        <translation>字段 {name} 缺失或为空。</translation>
    </message>
    <message>
        <source>The file does not say whether {name} is an expert or a judge.</source>
        <translation>文件未注明 {name} 是专家还是裁判模型。</translation>
    </message>
    <message>
        <source>The first, which is audited</source>
        <translation>第 1 次，用于审计</translation>
    </message>
    <message>
        <source>The folder is one response</source>
        <translation>整个文件夹为一份回答</translation>
    </message>
    <message>
        <source>The folder {folder} does not exist. Choose another.</source>
        <translation>文件夹 {folder} 不存在。请另选一个。</translation>
    </message>
    <message>
        <source>The key is for {address}, and stays out of the project. New prices apply to calls from now on.</source>
        <translation>密钥用于 {address}，不会存入项目。新价格适用于此后的调用。</translation>
    </message>
    <message>
        <source>The lowest and highest possible, over all responses begun, whatever the missing answers are.</source>
        <translation>就所有已开始标注的回答而言，无论缺失的标注结果如何，可能出现的最低值和最高值。</translation>
    </message>
    <message>
        <source>The marks are those of one expert, {name}.</source>
        <translation>标注来自一位专家：{name}。</translation>
    </message>
    <message>
        <source>The model&apos;s name</source>
        <translation>模型名称</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>模型默认</translation>
    </message>
    <message>
        <source>Verdict: {answer}</source>
        <translation>判定：{answer}</translation>
    </message>
    <message>
        <source>Your marks are saved under this name. There is no account to make.</source>
        <translation>您的标注将保存在此姓名下，无需注册账户。</translation>
    </message>
    <message>
        <source>onemb {version}. It uses the network only when you start a model call.</source>
        <translation>onemb {version}。仅在您发起模型调用时才会联网。</translation>
    </message>
    <message>
        <source>reply cut off at the token limit</source>
        <translation>回复达到 token 上限，被截断</translation>
    </message>
    <message>
        <source>request rejected</source>
        <translation>请求被拒绝</translation>
    </message>
    <message>
        <source>(always yes: {value})</source>
        <translation>（全判“是”：{value}）</translation>
    </message>
    <message>
        <source>(little data)</source>
        <translation>（数据较少）</translation>
    </message>
    <message>
        <source>({n:,} of {all:,} tasks vary)</source>
        <translation>（{all:,} 个任务中 {n:,} 个有范围）</translation>
    </message>
    <message>
        <source>* It is unsteady, since the experts gave some level under {n} times.</source>
        <translation>* 该值不稳定，因为专家给出某些等级的次数不足 {n} 次。</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>，后为 </translation>
    </message>
    <message>
        <source>10th percentile</source>
        <translation>10%分位数</translation>
    </message>
    <message>
        <source>2.5, 2h30 or 90 min</source>
        <translation>2.5、2h30 或 90分钟</translation>
    </message>
    <message>
        <source>25th percentile</source>
        <translation>25%分位数</translation>
    </message>
    <message>
        <source>75th percentile</source>
        <translation>75%分位数</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90%分位数</translation>
    </message>
    <message>
        <source>? Unsure</source>
        <translation>? 不确定</translation>
    </message>
    <message>
        <source>A batch is still open.</source>
        <translation>还有批处理未了结。</translation>
    </message>
    <message>
        <source>A budget must cover the worst case, {cost}, or only a part is sent. A shorter longest reply lowers that.</source>
        <translation>预算须足以覆盖最坏情况（{cost}），否则只发送一部分。缩短最长回复可以降低这个数。</translation>
    </message>
    <message>
        <source>A criterion that is not applicable to a response leaves both its score and the weight that it is scored out of.</source>
        <translation>对某份回答不适用的标准，既不计入其得分，也不计入其满分权重。</translation>
    </message>
    <message>
        <source>A message for {lead}, if you have one:</source>
        <translation>如有需要，可给{lead}留言：</translation>
    </message>
    <message>
        <source>A mistake in the file</source>
        <translation>文件有误</translation>
    </message>
    <message>
        <source>A model has been called on it.</source>
        <translation>已就它调用过模型。</translation>
    </message>
    <message>
        <source>A named scale has no order and stays out of scores: {scales}.</source>
        <translation>无序量表没有高低之分，不计入得分：{scales}。</translation>
    </message>
    <message>
        <source>A narrowed scope ({names}): {tasks:,} of the project&apos;s {all_tasks:,} tasks, and {responses:,} of its {all_responses:,} responses.</source>
        <translation>范围已缩小（{names}）：项目 {all_tasks:,} 个任务中的 {tasks:,} 个，{all_responses:,} 个回答中的 {responses:,} 个。</translation>
    </message>
    <message>
        <source>A number in brackets counts the tasks behind a score, where another model has more.</source>
        <translation>若其他模型的任务更多，括号内给出该得分所依据的任务数。</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>A person wrote this: show it as a human baseline</source>
        <translation>这是人写的回答：显示为人类基线</translation>
    </message>
    <message>
        <source>A row for each mark: yes, no, a level of the scale, not applicable or unsure.</source>
        <translation>每条标注一行：是、否、量表的某一级、不适用或不确定。</translation>
    </message>
    <message>
        <source>A ruling never changes these figures</source>
        <translation>裁定不会改变这些指标</translation>
    </message>
    <message>
        <source>A run is under way. It goes on if you close this.</source>
        <translation>正在运行。关闭此窗口后仍会继续。</translation>
    </message>
    <message>
        <source>A scenario, not a confidence interval: every task at its lowest hours, then at its highest.</source>
        <translation>这是情景而非置信区间：所有任务先取最低工时，再取最高工时。</translation>
    </message>
    <message>
        <source>A sheet holds only {n:,} rows. Save it as CSV instead.</source>
        <translation>一个工作表最多 {n:,} 行。请改存为 CSV。</translation>
    </message>
    <message>
        <source>A small sample: the fewest tasks behind a model&apos;s score is {n}.</source>
        <translation>样本较小：模型得分所依据的任务最少只有 {n} 个。</translation>
    </message>
    <message>
        <source>A split needs four tasks, and some on each side.</source>
        <translation>划分至少需要四个任务，且两组都不能为空。</translation>
    </message>
    <message>
        <source>A subset&apos;s rate outranks its domain&apos;s, and a task&apos;s own outranks both.</source>
        <translation>子集的费率优先于领域的费率，任务自己的费率又优先于两者。</translation>
    </message>
    <message>
        <source>A table needs a column called “task”, or for wages one called “wage”, “mean” or “median”. This one has: {names}.</source>
        <translation>表格需要有“任务”列；工资表则需要有“工资”“平均数”或“中位数”列。此表的列为：{names}。</translation>
    </message>
    <message>
        <source>A task has several different responses from one model.</source>
        <translation>同一任务有同一模型的多个不同回答。</translation>
    </message>
    <message>
        <source>A task is screened once two or more models have answered it and all those responses have marks.</source>
        <translation>至少两个模型作答且这些回答都有标注后，任务才参与筛查。</translation>
    </message>
    <message>
        <source>A task&apos;s hours are the mean of its experts&apos; likely hours.</source>
        <translation>任务的工时是各位专家最可能工时的平均值。</translation>
    </message>
    <message>
        <source>A third of the tasks are set aside at random for tuning, and a tuned judge is measured only on the rest. This is done once, and cannot be undone.</source>
        <translation>随机留出三分之一的任务用于调优，调优后的裁判只在其余任务上评估。此操作只能进行一次，且无法撤销。</translation>
    </message>
    <message>
        <source>A tuned judge is measured without the tuning tasks. Other judges&apos; figures include them, but the order does not.</source>
        <translation>调优过的裁判不在调优任务上衡量。其他裁判的数字包含这些任务，但排序不计它们。</translation>
    </message>
    <message>
        <source>A very low score must be over 0 and at most 1, such as 0.2.</source>
        <translation>极低得分须大于 0 且不超过 1，例如 0.2。</translation>
    </message>
    <message>
        <source>A yes on a penalty lowers the score, so this can differ in sign.</source>
        <translation>扣分项判“是”会降低得分，因此正负号可能不同。</translation>
    </message>
    <message>
        <source>About {marks} more marks, or {hours} expert hours, should settle it.</source>
        <translation>再标注约 {marks} 条（约 {hours} 个专家工时）应可得出结论。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Accept {n} suggestions</source>
        <translation>采纳 {n} 条建议</translation>
    </message>
    <message>
        <source>Accepted suggestion</source>
        <translation>已采纳的建议</translation>
    </message>
    <message>
        <source>Add a human&apos;s answer</source>
        <translation>添加人类回答</translation>
    </message>
    <message>
        <source>Add a human&apos;s answer…</source>
        <translation>添加人类回答…</translation>
    </message>
    <message>
        <source>Add a rate to the library</source>
        <translation>向费率库添加费率</translation>
    </message>
    <message>
        <source>Add a turn</source>
        <translation>添加一轮</translation>
    </message>
    <message>
        <source>Add it by editing the tasks or by importing a table with that column.</source>
        <translation>可编辑任务或导入含该列的表格来补充。</translation>
    </message>
    <message>
        <source>Add these criteria?</source>
        <translation>添加这些标准？</translation>
    </message>
    <message>
        <source>Add this panel…</source>
        <translation>添加此裁判组…</translation>
    </message>
    <message>
        <source>Add to their own criteria</source>
        <translation>添加到它们原有的标准之后</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>优势概率</translation>
    </message>
    <message>
        <source>After review κ is {kappa}; the finding rests on blind marks.</source>
        <translation>复核后 κ 为 {kappa}；结论以盲评标注为准。</translation>
    </message>
    <message>
        <source>Against every expert&apos;s own mark, with unscored as wrong</source>
        <translation>与每位专家各自的标注比较，未判定计为错误</translation>
    </message>
    <message>
        <source>Agreement between rankings</source>
        <translation>排名之间的一致性</translation>
    </message>
    <message>
        <source>Agreement beyond chance</source>
        <translation>扣除随机因素后的一致程度</translation>
    </message>
    <message>
        <source>Agreement beyond chance, with marks missing allowed</source>
        <translation>扣除随机因素后的一致程度，允许标注缺失</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>All its tasks are excluded.</source>
        <translation>其任务均已被排除。</translation>
    </message>
    <message>
        <source>All of it rests on estimates of hours, among which are stand-ins.</source>
        <translation>全部价值都基于工时估计，其中有替代数据。</translation>
    </message>
    <message>
        <source>All penalties</source>
        <translation>全部扣分项</translation>
    </message>
    <message>
        <source>All rewards</source>
        <translation>全部加分项</translation>
    </message>
    <message>
        <source>All shared tasks</source>
        <translation>全部共同任务</translation>
    </message>
    <message>
        <source>Allow marking side by side</source>
        <translation>允许并排标注</translation>
    </message>
    <message>
        <source>Also for the {n} task that has a rate of its own</source>
        <translation>同时用于已有自有费率的 {n} 个任务</translation>
    </message>
    <message>
        <source>Also for the {n} tasks that have a rate of their own</source>
        <translation>同时用于已有自有费率的 {n} 个任务</translation>
    </message>
    <message>
        <source>Also wrong</source>
        <translation>另有错误</translation>
    </message>
    <message>
        <source>Also wrong, where {version} has no verdict: {n:,}.</source>
        <translation>在 {version} 没有判定之处另有错误：{n:,} 条。</translation>
    </message>
    <message>
        <source>Among the experts</source>
        <translation>专家之间</translation>
    </message>
    <message>
        <source>An expert&apos;s hours</source>
        <translation>某位专家的工时</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>时薪</translation>
    </message>
    <message>
        <source>An incomplete response counts at the least that it could score.</source>
        <translation>未标完的回答按其可能的最低得分计。</translation>
    </message>
    <message>
        <source>An incomplete response counts at the most that it could score.</source>
        <translation>未标完的回答按其可能的最高得分计。</translation>
    </message>
    <message>
        <source>An interval needs marked responses in {n} tasks.</source>
        <translation>计算区间需要 {n} 个任务中有已标注的回答。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Another column gives the same figure. Keep one.</source>
        <translation>另一列给出的是同一项数值。请只保留一列。</translation>
    </message>
    <message>
        <source>Answering turn {n:,} of {all:,}: {words}</source>
        <translation>回答的是第 {n:,} 轮（共 {all:,} 轮）：{words}</translation>
    </message>
    <message>
        <source>Answers under one name make one row of the leaderboard</source>
        <translation>同一名称下的回答在排行榜中合为一行</translation>
    </message>
    <message>
        <source>Any reader can extract the evidence: every mark and verdict in scope, the weights, hours, rates, costs and settings, the ids of tasks, the names of domains, tags, types of criteria, models and judges, and your reasons for exclusions and withdrawals. Of other text it holds only hashes.</source>
        <translation>任何读者都能提取证据：范围内的每条标注和判定，权重、工时、费率、成本和设置，任务编号，领域、标签、标准类型、模型和裁判的名称，以及您排除和撤回的理由。其他文字只保留哈希值。</translation>
    </message>
    <message>
        <source>Any two can still be compared on the tasks that those two share.</source>
        <translation>任意两个模型仍可在两者的共同任务上比较。</translation>
    </message>
    <message>
        <source>Anything that the rubric misses. The audit lead reads it, and it changes no score.</source>
        <translation>写下评分细则没有涵盖的任何问题。审计负责人会看到，但不影响得分。</translation>
    </message>
    <message>
        <source>Approve it, or flag criteria and ask for changes.</source>
        <translation>批准它，或标疑标准并要求修改。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>As found in each file</source>
        <translation>按各文件自动识别</translation>
    </message>
    <message>
        <source>As its domain</source>
        <translation>同所属领域</translation>
    </message>
    <message>
        <source>As the files say</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Ask two or three senior experts to estimate each on their own.</source>
        <translation>请两到三位资深专家各自独立估计每个任务。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Baseline less test, in points, on the tasks that have both.</source>
        <translation>在两者兼有的任务上，baseline 减去 test 的百分点。</translation>
    </message>
    <message>
        <source>Baseline score</source>
        <translation>基线得分</translation>
    </message>
    <message>
        <source>Baseline: by sign</source>
        <translation>基线：按权重正负</translation>
    </message>
    <message>
        <source>Baseline: other responses</source>
        <translation>基线：其他回答</translation>
    </message>
    <message>
        <source>Before this judge was added, verdicts were read on responses that it is measured on ({n:,}). It may have been shaped by those answers, which would flatter it.</source>
        <translation>在添加该裁判之前，已有人看过用于衡量它的回答上的判定（{n:,} 份）。它可能参考了那些答案，使结果偏高。</translation>
    </message>
    <message>
        <source>Begin a new sample instead of extending this one</source>
        <translation>重新抽样，而不扩充现有样本</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Benefits</source>
        <translation>福利</translation>
    </message>
    <message>
        <source>Benefits are added only where the source gives wages alone.</source>
        <translation>仅当来源只给出工资时才加计福利。</translation>
    </message>
    <message>
        <source>Best for its cost</source>
        <translation>同价最优</translation>
    </message>
    <message>
        <source>Between the two rankings in the next table.</source>
        <translation>就下表中的两个排名计算。</translation>
    </message>
    <message>
        <source>By criterion type</source>
        <translation>按标准类型</translation>
    </message>
    <message>
        <source>By domain</source>
        <translation>按领域</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>按模型</translation>
    </message>
    <message>
        <source>By response length</source>
        <translation>按回答长度</translation>
    </message>
    <message>
        <source>By reward or penalty</source>
        <translation>按加分项/扣分项</translation>
    </message>
    <message>
        <source>By subset</source>
        <translation>按子集</translation>
    </message>
    <message>
        <source>By tag</source>
        <translation>按标签</translation>
    </message>
    <message>
        <source>By weight</source>
        <translation>按权重</translation>
    </message>
    <message>
        <source>By what it rests on, in {currency}</source>
        <translation>按依据，{currency}</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Calls that failed have no response, at line {lines}.</source>
        <translation>调用失败的条目没有回答，位于第 {lines} 行。</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法区分</translation>
    </message>
    <message>
        <source>Cell {cell} has a formula with no saved value.</source>
        <translation>单元格 {cell} 的公式没有保存计算结果。</translation>
    </message>
    <message>
        <source>Check the cut.</source>
        <translation>请检查分界线。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Checking the report</source>
        <translation>正在核验报告</translation>
    </message>
    <message>
        <source>Checking the tasks</source>
        <translation>正在检查任务</translation>
    </message>
    <message>
        <source>Choose a rate in the list, or type one.</source>
        <translation>请在列表中选择一条费率，或自行输入。</translation>
    </message>
    <message>
        <source>Choose a rate…</source>
        <translation>选择费率…</translation>
    </message>
    <message>
        <source>Choose a task from the list.</source>
        <translation>请从列表中选择任务。</translation>
    </message>
    <message>
        <source>Choose rates</source>
        <translation>选择费率</translation>
    </message>
    <message>
        <source>Choose the answers</source>
        <translation>选择可用的答案</translation>
    </message>
    <message>
        <source>Choose the task that the person answered. Once the answer is marked, it shows as a baseline row.</source>
        <translation>请选择此人作答的任务。回答标注后将显示为基线行。</translation>
    </message>
    <message>
        <source>Choose two different models or conditions.</source>
        <translation>请选择两个不同的模型或条件。</translation>
    </message>
    <message>
        <source>Choose where to save…</source>
        <translation>选择保存位置…</translation>
    </message>
    <message>
        <source>Clear passes</source>
        <translation>明显通过</translation>
    </message>
    <message>
        <source>Click a count to read those marks.</source>
        <translation>点击数字可查看相应标注。</translation>
    </message>
    <message>
        <source>Click the tasks that should have this rubric.</source>
        <translation>请点选要使用此评分细则的任务。</translation>
    </message>
    <message>
        <source>Close together</source>
        <translation>估计相近</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Code (optional)</source>
        <translation>代码（选填）</translation>
    </message>
    <message>
        <source>Collect or import several samples of a model for the same tasks, and mark them.</source>
        <translation>请为相同任务收集或导入同一模型的多个样本，并加以标注。</translation>
    </message>
    <message>
        <source>Comment on response {letter}</source>
        <translation>评论回答 {letter}</translation>
    </message>
    <message>
        <source>Comment on the whole response…</source>
        <translation>评论整份回答…</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Comments on responses</source>
        <translation>对回答的评论</translation>
    </message>
    <message>
        <source>Comments on whole responses, which Team shows: {n:,}.</source>
        <translation>对整份回答的评论（见“团队”页）：{n:,} 条。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compare with a project…</source>
        <translation>与项目比较…</translation>
    </message>
    <message>
        <source>Compare with the open project</source>
        <translation>与当前项目比较</translation>
    </message>
    <message>
        <source>Compared with {version}.</source>
        <translation>与 {version} 比较。</translation>
    </message>
    <message>
        <source>Comparing tasks…</source>
        <translation>正在比较任务…</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Convert to one total</source>
        <translation>折算为一个总额</translation>
    </message>
    <message>
        <source>Convert to one total…</source>
        <translation>折算为一个总额…</translation>
    </message>
    <message>
        <source>Converted, that is {total} ({rates}, as entered for {date}).</source>
        <translation>折合 {total}（{rates}，所填汇率日期为 {date}）。</translation>
    </message>
    <message>
        <source>Copied. Fill it in a spreadsheet, then paste it back here with its headings.</source>
        <translation>已复制。请在电子表格中填写，再连同标题行粘贴回来。</translation>
    </message>
    <message>
        <source>Copied. Paste it into a spreadsheet.</source>
        <translation>已复制，可粘贴到电子表格。</translation>
    </message>
    <message>
        <source>Copy of {title}</source>
        <translation>{title}（副本）</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copy the list</source>
        <translation>复制列表</translation>
    </message>
    <message>
        <source>Copy the rubric</source>
        <translation>复制评分细则</translation>
    </message>
    <message>
        <source>Copy the selected criteria; Ctrl+A selects all</source>
        <translation>复制所选标准；Ctrl+A 全选</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>校正后</translation>
    </message>
    <message>
        <source>Corrected earned value</source>
        <translation>校正后赚得价值</translation>
    </message>
    <message>
        <source>Corrected pass rate</source>
        <translation>校正后通过率</translation>
    </message>
    <message>
        <source>Corrected score</source>
        <translation>校正后得分</translation>
    </message>
    <message>
        <source>Corrected scores</source>
        <translation>校正后得分</translation>
    </message>
    <message>
        <source>Cost against agreement</source>
        <translation>费用与一致性</translation>
    </message>
    <message>
        <source>Cost and earnings on {tasks} in common</source>
        <translation>共同的{tasks}上的成本与获得的价值</translation>
    </message>
    <message>
        <source>Cost per 1,000</source>
        <translation>每千条费用</translation>
    </message>
    <message>
        <source>Could still earn</source>
        <translation>仍可能赚得</translation>
    </message>
    <message>
        <source>Count it again</source>
        <translation>重新计入</translation>
    </message>
    <message>
        <source>Count {n:,} suggestions in the totals, until experts estimate those tasks?</source>
        <translation>在专家估计这些任务之前，将 {n:,} 条建议计入合计？</translation>
    </message>
    <message>
        <source>Criteria it gets wrong most</source>
        <translation>误判最多的标准</translation>
    </message>
    <message>
        <source>Criteria of responses</source>
        <translation>按各份回答的标准计数</translation>
    </message>
    <message>
        <source>Criteria on which the experts split most</source>
        <translation>专家分歧最多的标准</translation>
    </message>
    <message>
        <source>Criteria that experts have flagged.</source>
        <translation>专家标疑过的标准。</translation>
    </message>
    <message>
        <source>Criteria that went out in packets with no id cannot be given one now ({n}): {examples}.</source>
        <translation>发出工作包时没有编号的标准，现在不能再加编号（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Criterion type</source>
        <translation>标准类型</translation>
    </message>
    <message>
        <source>Criterion&apos;s id</source>
        <translation>评分标准编号</translation>
    </message>
    <message>
        <source>Criterion&apos;s scale</source>
        <translation>评分标准的量表</translation>
    </message>
    <message>
        <source>Ctrl+Z undoes the paste.</source>
        <translation>按 Ctrl+Z 可撤销粘贴。</translation>
    </message>
    <message>
        <source>Date of the rates</source>
        <translation>汇率日期</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>谢绝</translation>
    </message>
    <message>
        <source>Decline the open task…</source>
        <translation>谢绝当前任务…</translation>
    </message>
    <message>
        <source>Decline the task…</source>
        <translation>谢绝此任务…</translation>
    </message>
    <message>
        <source>Decline this task?</source>
        <translation>谢绝此任务？</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>已谢绝</translation>
    </message>
    <message>
        <source>Declined tasks</source>
        <translation>被谢绝的任务</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete {n} task, with its rubric?</source>
        <translation>删除 {n} 个任务及其评分细则？</translation>
    </message>
    <message>
        <source>Delete {n} tasks, with their rubrics?</source>
        <translation>删除 {n} 个任务及其评分细则？</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Difference in κ</source>
        <translation>κ 差值</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>Distribution of scores: {who}</source>
        <translation>得分分布：{who}</translation>
    </message>
    <message>
        <source>Do its figures follow from its marks?</source>
        <translation>它的数字能由其标注得出吗？</translation>
    </message>
    <message>
        <source>Does it match the project?</source>
        <translation>它与项目一致吗？</translation>
    </message>
    <message>
        <source>Does the first column hold task ids, or hours?</source>
        <translation>第一列是任务编号还是工时？</translation>
    </message>
    <message>
        <source>Domain and subset</source>
        <translation>领域与子集</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽取</translation>
    </message>
    <message>
        <source>Draw a sample</source>
        <translation>抽取样本</translation>
    </message>
    <message>
        <source>Draw a sample and have experts mark it. If your marks are already random, declare that in Settings.</source>
        <translation>请抽取样本并交由专家标注。若现有标注已是随机样本，请在“设置”中声明。</translation>
    </message>
    <message>
        <source>Draw a sample…</source>
        <translation>抽取样本…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>降幅</translation>
    </message>
    <message>
        <source>Drop (95% interval)</source>
        <translation>降幅（95% 区间）</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>创建副本…</translation>
    </message>
    <message>
        <source>Each against the others</source>
        <translation>各专家与其余专家对比</translation>
    </message>
    <message>
        <source>Each cell is the score on the criteria of that type alone. Deeper shades are higher.</source>
        <translation>每格是仅就该类型标准计算的得分。颜色越深，得分越高。</translation>
    </message>
    <message>
        <source>Each cell is the score on those tasks alone. Deeper shades are higher.</source>
        <translation>每格是仅就这些任务计算的得分。颜色越深，得分越高。</translation>
    </message>
    <message>
        <source>Each estimate</source>
        <translation>各项估计</translation>
    </message>
    <message>
        <source>Each figure is a plain mean over the model&apos;s responses, so it can differ from the one on Scores. Earned value is their total.</source>
        <translation>各项数值是该模型所有回答的简单平均，因此可能与“得分”页不同。赚得价值则为各回答之和。</translation>
    </message>
    <message>
        <source>Each level counts for the share of the weight shown. You can type your own, lowest first: Bad &lt; Fair &lt; Good, or No=0 &lt; Partly=0.3 &lt; Yes=1, or with no order Formal | Friendly.</source>
        <translation>每个等级按所示比例计入权重。也可以自己输入，最低的在前：差 &lt; 中 &lt; 好，或 否=0 &lt; 部分=0.3 &lt; 是=1，或不分高低的 正式 | 友好。</translation>
    </message>
    <message>
        <source>Earned value against cost</source>
        <translation>获得的价值与成本</translation>
    </message>
    <message>
        <source>Earned value against the pass mark</source>
        <translation>获得的价值与及格线</translation>
    </message>
    <message>
        <source>Earned, over the value assessed.</source>
        <translation>获得的价值除以已评估的价值。</translation>
    </message>
    <message>
        <source>Earned, {currency}</source>
        <translation>赚得（{currency}）</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Enter moves down and Tab across. Paste a column of hours, or rows that start with task ids.</source>
        <translation>Enter 下移，Tab 右移。可粘贴一列工时，或以任务编号开头的多行。</translation>
    </message>
    <message>
        <source>Enter the models&apos; costs…</source>
        <translation>填写模型成本…</translation>
    </message>
    <message>
        <source>Estimate hours</source>
        <translation>估计工时</translation>
    </message>
    <message>
        <source>Estimate the hours…</source>
        <translation>估计工时…</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Every k for {model}</source>
        <translation>{model} 的各个 k</translation>
    </message>
    <message>
        <source>Every response is equally likely to be drawn, and each model gets its share.</source>
        <translation>每份回答被抽中的概率相同，各模型按比例分配。</translation>
    </message>
    <message>
        <source>Every score lies on the same side of the cut. Check it.</source>
        <translation>所有分数都在分界线的同一侧。请检查分界线。</translation>
    </message>
    <message>
        <source>Every task has a rate.</source>
        <translation>每个任务都有费率。</translation>
    </message>
    <message>
        <source>Everything is finished.</source>
        <translation>已全部完成。</translation>
    </message>
    <message>
        <source>Exact κ on {scale}</source>
        <translation>{scale}上的精确 κ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Exclude a task</source>
        <translation>排除任务</translation>
    </message>
    <message>
        <source>Exclude a task…</source>
        <translation>排除任务…</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Excluded from scores and value</source>
        <translation>不计入得分和价值的任务</translation>
    </message>
    <message>
        <source>Excluded: {reason}</source>
        <translation>已排除：{reason}</translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Exclusions and withdrawals</source>
        <translation>排除与撤回</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Expert or judge</source>
        <translation>专家或裁判</translation>
    </message>
    <message>
        <source>Expert&apos;s marks</source>
        <translation>专家的评分</translation>
    </message>
    <message>
        <source>Experts (people): {names}.</source>
        <translation>专家（真人）：{names}。</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Export values</source>
        <translation>导出价值</translation>
    </message>
    <message>
        <source>Export values…</source>
        <translation>导出价值…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Extend the sample</source>
        <translation>扩充样本</translation>
    </message>
    <message>
        <source>Extra errors in their favour, per 100 marks</source>
        <translation>每 100 条标注中，偏向长回答的额外误判数</translation>
    </message>
    <message>
        <source>Falls with each missed or false no</source>
        <translation>漏判或误判“否”都会使其下降</translation>
    </message>
    <message>
        <source>Falls with each missed or false yes</source>
        <translation>漏判或误判“是”都会使其下降</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>相差悬殊</translation>
    </message>
    <message>
        <source>Favour to long responses</source>
        <translation>长回答偏好</translation>
    </message>
    <message>
        <source>Fewer than two models have a score from both.</source>
        <translation>双方都给出得分的模型不足两个。</translation>
    </message>
    <message>
        <source>Figures that differ</source>
        <translation>不一致的数字</translation>
    </message>
    <message>
        <source>Find an occupation</source>
        <translation>查找职业</translation>
    </message>
    <message>
        <source>Find by code, title, region or year</source>
        <translation>按代码、名称、地区或年份查找</translation>
    </message>
    <message>
        <source>Find words or an amount</source>
        <translation>查找词语或数额</translation>
    </message>
    <message>
        <source>First</source>
        <translation>前者</translation>
    </message>
    <message>
        <source>First model</source>
        <translation>第一个模型</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>标疑</translation>
    </message>
    <message>
        <source>Flag this criterion (F)</source>
        <translation>标疑此标准（F）</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>Fleiss&apos; κ</translation>
    </message>
    <message>
        <source>Fold the branch; side by side, go left</source>
        <translation>折叠分支；并排时移到左边</translation>
    </message>
    <message>
        <source>For a task whose worth is known without hours and a rate. Leave it empty to take the value back.</source>
        <translation>用于无需工时和费率即可知道价值的任务。留空即撤回该价值。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Formulas with no saved value were not read, in {cells}.</source>
        <translation>没有保存计算结果的公式未被读取，位于 {cells}。</translation>
    </message>
    <message>
        <source>From the library</source>
        <translation>从费率库选择</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>Gap in score</source>
        <translation>得分差</translation>
    </message>
    <message>
        <source>Gated score</source>
        <translation>门控得分</translation>
    </message>
    <message>
        <source>Gated score (95% interval)</source>
        <translation>门控得分（95% 区间）</translation>
    </message>
    <message>
        <source>Give a number as the weight of {text}.</source>
        <translation>请为 {text} 填写数字权重。</translation>
    </message>
    <message>
        <source>Give a reason for excluding the task. The report shows it.</source>
        <translation>请填写排除该任务的原因，它将显示在报告中。</translation>
    </message>
    <message>
        <source>Give a wage.</source>
        <translation>请填写工资。</translation>
    </message>
    <message>
        <source>Give an expert or a judge, not both.</source>
        <translation>请指定专家或裁判模型，不能同时指定。</translation>
    </message>
    <message>
        <source>Give each of {n} tasks a value</source>
        <translation>给定 {n} 个任务各自的价值</translation>
    </message>
    <message>
        <source>Give the rubric</source>
        <translation>应用评分细则</translation>
    </message>
    <message>
        <source>Give this rubric to other tasks</source>
        <translation>将此评分细则用于其他任务</translation>
    </message>
    <message>
        <source>Give this rubric to other tasks…</source>
        <translation>将此评分细则用于其他任务…</translation>
    </message>
    <message>
        <source>Give this task a value</source>
        <translation>给定此任务的价值</translation>
    </message>
    <message>
        <source>Give your reason, so that the task can go to the right person.</source>
        <translation>请说明理由，以便把任务交给合适的人。</translation>
    </message>
    <message>
        <source>Go back to the domain&apos;s rate</source>
        <translation>恢复为领域的费率</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Go to a citation&apos;s source, and back</source>
        <translation>跳到引用的来源，再按返回</translation>
    </message>
    <message>
        <source>Go to each criterion&apos;s passage</source>
        <translation>自动跳到每条标准的段落</translation>
    </message>
    <message>
        <source>Go to its end</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Go to its start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>指导说明</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwet&apos;s AC1</translation>
    </message>
    <message>
        <source>Here, similar tasks are no better a guide than the median.</source>
        <translation>在本项目中，参考相似任务并不比取中位数更准。</translation>
    </message>
    <message>
        <source>High</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>High ({high}) is below the likely hours ({hours}).</source>
        <translation>最高值（{high}）低于最可能的工时（{hours}）。</translation>
    </message>
    <message>
        <source>Higher marks, of 100</source>
        <translation>评得更高（满分 100）</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Hours of each task</source>
        <translation>各任务的工时</translation>
    </message>
    <message>
        <source>Hours × rate</source>
        <translation>工时 × 费率</translation>
    </message>
    <message>
        <source>Hours, rates and values</source>
        <translation>工时、费率和价值</translation>
    </message>
    <message>
        <source>How long would a senior professional take, from scratch and without AI, research included?</source>
        <translation>资深专业人士不用 AI、从零开始（含调研）需要多久？</translation>
    </message>
    <message>
        <source>How many experts estimated the task.</source>
        <translation>估计过该任务的专家人数。</translation>
    </message>
    <message>
        <source>How many models incurred it.</source>
        <translation>触发该项的模型数。</translation>
    </message>
    <message>
        <source>How many more the experts alone would need for as narrow an interval.</source>
        <translation>仅靠专家要得到同样窄的区间，还需增加的标注数。</translation>
    </message>
    <message>
        <source>How much higher the judge marks, where a yes or a top level is 100. On a penalty, higher is stricter.</source>
        <translation>裁判评得比专家高多少，“是”或最高等级记为 100。对扣分项而言，越高越严。</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>How often each occurs. Click one to go there. A zero means only that these words are absent.</source>
        <translation>各词出现的次数，点击可跳转。0 只表示这些字词没有出现。</translation>
    </message>
    <message>
        <source>How often it does as well as an expert</source>
        <translation>表现不逊于专家的频率</translation>
    </message>
    <message>
        <source>Human expert</source>
        <translation>人类专家</translation>
    </message>
    <message>
        <source>If a later file repeats its hours, rates or values, import that again as a correction.</source>
        <translation>如果之后的文件重复了其工时、费率或价值，请把那个文件作为更正再次导入。</translation>
    </message>
    <message>
        <source>If it is lost for good, give it up under More › Batches, or with --give-up.</source>
        <translation>如果它确已丢失，请在“更多 › 批处理”中或用 --give-up 放弃。</translation>
    </message>
    <message>
        <source>If known</source>
        <translation>如已知</translation>
    </message>
    <message>
        <source>If you may want to improve this judge, split the tasks before you read its errors. You then learn from a third of them, drawn at random, and the rest are held out to measure the new judge. It is done once. If you read them all, the report says so of any judge that is worded or imported afterwards.</source>
        <translation>如果您可能要改进该裁判，请在查看它的错误之前先划分任务。随机抽取的三分之一供您参考，其余留出，用于衡量新裁判。划分只做一次。如果全部查看，报告会对此后编写或导入的每个裁判注明这一点。</translation>
    </message>
    <message>
        <source>Import a BLS OEWS file or a wage table</source>
        <translation>导入 BLS OEWS 文件或工资表</translation>
    </message>
    <message>
        <source>Import responses with a condition column that says alone, baseline or test.</source>
        <translation>请导入带 condition 列的回答，该列取值为 alone、baseline 或 test。</translation>
    </message>
    <message>
        <source>Import tasks to estimate.</source>
        <translation>请导入要估计的任务。</translation>
    </message>
    <message>
        <source>Imported verdicts</source>
        <translation>导入的判定</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Improve the judge…</source>
        <translation>改进裁判…</translation>
    </message>
    <message>
        <source>Improve {judge}</source>
        <translation>改进 {judge}</translation>
    </message>
    <message>
        <source>In all, {n} estimates are hard to believe.</source>
        <translation>共有 {n} 项估计不太可信。</translation>
    </message>
    <message>
        <source>In the first rows: {things}</source>
        <translation>前几行中有：{things}</translation>
    </message>
    <message>
        <source>In the report</source>
        <translation>报告中</translation>
    </message>
    <message>
        <source>In tokens, reasoning included.</source>
        <translation>以 token 计，含推理部分。</translation>
    </message>
    <message>
        <source>In {k} tries, {model} passes {share} of tasks at least once.</source>
        <translation>尝试 {k} 次时，{model} 在 {share} 的任务上至少通过一次。</translation>
    </message>
    <message>
        <source>In, cached included, and out.</source>
        <translation>输入（含缓存）和输出。</translation>
    </message>
    <message>
        <source>Incurred</source>
        <translation>触发次数</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Is it unchanged?</source>
        <translation>它是否未被改动？</translation>
    </message>
    <message>
        <source>Is one judge better?</source>
        <translation>哪个裁判更好？</translation>
    </message>
    <message>
        <source>Is this pay by the hour, month or year? Add a column called per that says which.</source>
        <translation>这是时薪、月薪还是年薪？请添加“周期”列加以说明。</translation>
    </message>
    <message>
        <source>It agrees on every mark.</source>
        <translation>它与每条标注都一致。</translation>
    </message>
    <message>
        <source>It cannot be told apart from {model}: the gap in points is {gap}.</source>
        <translation>它与 {model} 难分高下：相差 {gap} 个百分点。</translation>
    </message>
    <message>
        <source>It carries no evidence, so its figures cannot be recomputed.</source>
        <translation>它没有附带证据，因此无法重新计算其数字。</translation>
    </message>
    <message>
        <source>It caught {caught:,} of the experts&apos; {all:,} penalties.</source>
        <translation>专家标出的 {all:,} 处扣分中，它检出了 {caught:,} 处。</translation>
    </message>
    <message>
        <source>It changed {changed:,} of {n:,} verdicts: {wrong:,} away from the experts&apos; answer, and {right:,} to it.</source>
        <translation>它改变了 {n:,} 条判定中的 {changed:,} 条：{wrong:,} 条偏离专家的答案，{right:,} 条转向专家的答案。</translation>
    </message>
    <message>
        <source>It counts in no total until you accept it.</source>
        <translation>采纳前不计入任何合计。</translation>
    </message>
    <message>
        <source>It differs within a task, and a task has only one.</source>
        <translation>它在同一任务内各不相同，而一个任务只能有一个。</translation>
    </message>
    <message>
        <source>It does not tell the tasks apart as well as another column does.</source>
        <translation>另一列比它更能区分任务。</translation>
    </message>
    <message>
        <source>It falls short here: κ {kappa} on {tasks}.</source>
        <translation>它在此未达标：在 {tasks}上 κ 为 {kappa}。</translation>
    </message>
    <message>
        <source>It gives an expert&apos;s answer {n} times in 100.</source>
        <translation>每 100 次中，它有 {n} 次与专家的答案相同。</translation>
    </message>
    <message>
        <source>It gives an expert&apos;s answer {n} times in 100; the experts give each other&apos;s {among} times.</source>
        <translation>每 100 次中，它有 {n} 次与专家的答案相同；专家彼此之间为 {among} 次。</translation>
    </message>
    <message>
        <source>It has been marked.</source>
        <translation>它已有标注。</translation>
    </message>
    <message>
        <source>It has been signed again, on top of its first signature.</source>
        <translation>它在第一个签名之上又被再次签名。</translation>
    </message>
    <message>
        <source>It has estimates of hours.</source>
        <translation>它已有工时估计。</translation>
    </message>
    <message>
        <source>It has few tasks, or few marks of one answer, so the interval may be too narrow.</source>
        <translation>任务较少，或某一答案的标注较少，区间可能过窄。</translation>
    </message>
    <message>
        <source>It has gone out in a packet.</source>
        <translation>它已随工作包发出。</translation>
    </message>
    <message>
        <source>It has {n} verdicts for {criteria} criteria.</source>
        <translation>它有 {n} 个判定，却有 {criteria} 条评分标准。</translation>
    </message>
    <message>
        <source>It holds an id for each task.</source>
        <translation>它是每个任务的编号。</translation>
    </message>
    <message>
        <source>It holds hours, and is named after one expert.</source>
        <translation>它是工时，列名是一位专家。</translation>
    </message>
    <message>
        <source>It holds marks, and is named after one model.</source>
        <translation>它是评分，列名是一个模型。</translation>
    </message>
    <message>
        <source>It holds marks, and is named after what they are for.</source>
        <translation>它是评分，列名是评分的对象。</translation>
    </message>
    <message>
        <source>It holds marks, and its name suggests a person.</source>
        <translation>它是评分，列名像是真人。</translation>
    </message>
    <message>
        <source>It holds marks, and its name suggests an LLM judge.</source>
        <translation>它是评分，列名像是 LLM 裁判。</translation>
    </message>
    <message>
        <source>It holds marks. Are they a person&apos;s, or an LLM judge&apos;s?</source>
        <translation>它是评分。评分的是真人，还是 LLM 裁判？</translation>
    </message>
    <message>
        <source>It holds marks. Nothing says whose, so check that they are a person&apos;s.</source>
        <translation>它是评分，但没有说明是谁评的，请确认是真人。</translation>
    </message>
    <message>
        <source>It holds only for the model version {version}, as it was on {day}.</source>
        <translation>它只适用于 {day} 时的模型版本 {version}。</translation>
    </message>
    <message>
        <source>It holds text, and comes before the response.</source>
        <translation>它是文字，且排在回答之前。</translation>
    </message>
    <message>
        <source>It holds text, and is named after one model.</source>
        <translation>它是文字，列名是一个模型。</translation>
    </message>
    <message>
        <source>It holds text, and no other column seems to be the response.</source>
        <translation>它是文字，且没有别的列像是回答。</translation>
    </message>
    <message>
        <source>It holds the marks.</source>
        <translation>它是评分。</translation>
    </message>
    <message>
        <source>It is damaged, or is not a workbook. Unpack a zip archive first; save anything else as XLSX or CSV.</source>
        <translation>文件已损坏，或不是工作簿。压缩包请先解压；其他文件请另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>It is drawn at random within domains, and only once.</source>
        <translation>它在各领域内随机抽取，且只抽取一次。</translation>
    </message>
    <message>
        <source>It is harsh: it scores responses {points} points lower than they do.</source>
        <translation>它偏严：给回答的得分比专家低 {points} 个百分点。</translation>
    </message>
    <message>
        <source>It is in the random sample.</source>
        <translation>它在随机样本中。</translation>
    </message>
    <message>
        <source>It is lenient: it scores responses {points} points higher than they do.</source>
        <translation>它偏宽：给回答的得分比专家高 {points} 个百分点。</translation>
    </message>
    <message>
        <source>It is measurably ahead of {model}: the gap in points is {gap}.</source>
        <translation>它显著领先于 {model}：相差 {gap} 个百分点。</translation>
    </message>
    <message>
        <source>It is not clear what these columns are. Paste hours; or low, likely and high; or the four steps; or include a row of headings.</source>
        <translation>无法确定这些列的含义。请粘贴工时，或最低、最可能和最高，或四个步骤；也可以带上标题行。</translation>
    </message>
    <message>
        <source>It is not settled whether {judge} is fit for {uses}.</source>
        <translation>{judge} 是否适合用于{uses}尚无定论。</translation>
    </message>
    <message>
        <source>It is one of two responses that are compared.</source>
        <translation>它是相互比较的两个回答之一。</translation>
    </message>
    <message>
        <source>It is quicker, but one response can colour the marks on another.</source>
        <translation>这样更快，但一份回答可能影响对另一份的判断。</translation>
    </message>
    <message>
        <source>It is theirs</source>
        <translation>确属本人</translation>
    </message>
    <message>
        <source>It is unchanged since {name} signed it, and its figures follow from its marks.</source>
        <translation>自 {name} 签名以来未被改动，且其数字可由其标注得出。</translation>
    </message>
    <message>
        <source>It is worked out from {columns}, so it is no rater&apos;s own.</source>
        <translation>它由 {columns} 算出，不是任何评分人自己的评分。</translation>
    </message>
    <message>
        <source>It judged {judged:,} of the held-out tasks&apos; {marked:,} marks.</source>
        <translation>留出任务共有 {marked:,} 条标注，它判定了 {judged:,} 条。</translation>
    </message>
    <message>
        <source>It judged {judged:,} of the tuning tasks&apos; {marked:,} marks.</source>
        <translation>调优任务共有 {marked:,} 条标注，它判定了 {judged:,} 条。</translation>
    </message>
    <message>
        <source>It leaves the scores and value. Its marks stay and still count in the judge audit. You can take this back.</source>
        <translation>该任务将不计入得分和价值。其标注会保留，并仍计入裁判审计。此操作可以撤回。</translation>
    </message>
    <message>
        <source>It names files that seem to come with the task.</source>
        <translation>它列出的文件似乎是任务附带的。</translation>
    </message>
    <message>
        <source>It names files, and no other column seems to be the response.</source>
        <translation>它列出的是文件，而且没有别的列像是回答。</translation>
    </message>
    <message>
        <source>It names no rater, and other columns already have both the experts and the judges.</source>
        <translation>它没有写评分人，而其他列已经同时有专家和裁判。</translation>
    </message>
    <message>
        <source>It names the model that answered.</source>
        <translation>它是作答模型的名称。</translation>
    </message>
    <message>
        <source>It names who gave each mark.</source>
        <translation>它是每个评分的评分人。</translation>
    </message>
    <message>
        <source>It needs a finished random sample.</source>
        <translation>需要已标完的随机样本。</translation>
    </message>
    <message>
        <source>It needs a second run of the judge.</source>
        <translation>需要再运行一次该裁判。</translation>
    </message>
    <message>
        <source>It needs prices; enter them on Judges.</source>
        <translation>需要价格，请在“裁判模型”页填写。</translation>
    </message>
    <message>
        <source>It needs the texts of responses of different lengths.</source>
        <translation>需要长度不同的回答文本。</translation>
    </message>
    <message>
        <source>It needs three experts, each with 30 marks that the judge and another expert also gave.</source>
        <translation>需要三位专家，且每位都有 30 条标注同时有裁判的判定和另一位专家的标注。</translation>
    </message>
    <message>
        <source>It needs three judges with verdicts on marked responses.</source>
        <translation>需要三个对已标注回答作出判定的裁判。</translation>
    </message>
    <message>
        <source>It needs two experts&apos; blind marks on the same responses.</source>
        <translation>需要两位专家对相同回答的盲评标注。</translation>
    </message>
    <message>
        <source>It needs two judged responses to one task, or criteria that tasks share.</source>
        <translation>需要同一任务有两个经过评判的回答，或有各任务共用的标准。</translation>
    </message>
    <message>
        <source>It needs two judges with verdicts on the same marks.</source>
        <translation>需要两个对相同标注项作出判定的裁判。</translation>
    </message>
    <message>
        <source>It needs two marked responses to one task.</source>
        <translation>需要同一任务下两份已标注的回答。</translation>
    </message>
    <message>
        <source>It needs two models with different scores.</source>
        <translation>需要两个得分不同的模型。</translation>
    </message>
    <message>
        <source>It only says whether {columns} agree.</source>
        <translation>它只表示 {columns} 是否一致。</translation>
    </message>
    <message>
        <source>It passes no task alone.</source>
        <translation>它没有独立通过任何任务。</translation>
    </message>
    <message>
        <source>It passes {all} every time, and {one} in one try.</source>
        <translation>每次都通过的占 {all}，单次尝试通过的占 {one}。</translation>
    </message>
    <message>
        <source>It puts no model more than {points} points ahead of another, so there is no lead to confirm.</source>
        <translation>它没有让任何模型领先另一个超过 {points} 个百分点，因此没有需要证实的领先。</translation>
    </message>
    <message>
        <source>It puts {ahead} {by_judge} points ahead of {behind}, but by the experts&apos; marks {ahead} is {behind_by} points behind.</source>
        <translation>它让 {ahead} 领先 {behind} {by_judge} 个百分点，但按专家的标注，{ahead} 落后 {behind_by} 个百分点。</translation>
    </message>
    <message>
        <source>It repeats {columns} wherever they agree.</source>
        <translation>凡 {columns} 一致之处，它都与之相同。</translation>
    </message>
    <message>
        <source>It rests on few errors or tasks, so the interval may be too narrow.</source>
        <translation>所依据的错误或任务较少，区间可能过窄。</translation>
    </message>
    <message>
        <source>It says what each mark is for.</source>
        <translation>它说明每个评分针对什么。</translation>
    </message>
    <message>
        <source>It says whether each mark is a person&apos;s or a program&apos;s.</source>
        <translation>它说明每个评分出自真人还是程序。</translation>
    </message>
    <message>
        <source>It scores {score} under test; its drop in points is {drop}.</source>
        <translation>它在 test 条件下得分 {score}；降幅为 {drop} 个百分点。</translation>
    </message>
    <message>
        <source>It seems to give the reasons for the marks in {column}.</source>
        <translation>它像是 {column} 中评分的理由。</translation>
    </message>
    <message>
        <source>It seems to give the same rater&apos;s marks as {column}.</source>
        <translation>它与 {column} 像是同一评分人的同一批评分。</translation>
    </message>
    <message>
        <source>It seems to hold the right answer.</source>
        <translation>它像是正确答案。</translation>
    </message>
    <message>
        <source>It seems to sum up the marks in the list beside it.</source>
        <translation>它像是旁边列表中各评分的汇总。</translation>
    </message>
    <message>
        <source>It takes scores from two judges, or from a judge and the experts.</source>
        <translation>需要两个裁判模型的得分，或一个裁判模型和专家的得分。</translation>
    </message>
    <message>
        <source>It takes some responses that pass and some that fail, in several tasks.</source>
        <translation>需要在若干任务中既有及格的回答，也有不及格的回答。</translation>
    </message>
    <message>
        <source>It takes two models, or one model under two conditions.</source>
        <translation>需要两个模型，或同一模型的两种条件。</translation>
    </message>
    <message>
        <source>It was made by a newer onemb. Update onemb to recompute its figures.</source>
        <translation>它由更新版本的 onemb 生成。请更新 onemb 后再重新计算。</translation>
    </message>
    <message>
        <source>It was picked on the tuning tasks, so it is measured only on the others.</source>
        <translation>它是依据调优任务选出的，因此只在其余任务上评估。</translation>
    </message>
    <message>
        <source>It was run again on too few marked tasks to tell whether it has changed.</source>
        <translation>重新运行所涉及的已标注任务太少，无法判断它是否有变。</translation>
    </message>
    <message>
        <source>It was written for one signer, and then signed by another.</source>
        <translation>它是为一位签名人生成的，却由另一人签名。</translation>
    </message>
    <message>
        <source>It works: the model judged an easy example rightly.</source>
        <translation>连接正常：模型正确判定了一个简单示例。</translation>
    </message>
    <message>
        <source>Its best-treated model less its worst; a fair judge gets {value}</source>
        <translation>最受偏袒的模型减去最受苛待的模型；公正的裁判为 {value}</translation>
    </message>
    <message>
        <source>Its cells are not what a column of this name holds in onemb.</source>
        <translation>它的内容与 onemb 中同名列的含义不符。</translation>
    </message>
    <message>
        <source>Its cells are sentences, and not ids.</source>
        <translation>它的内容是句子，不是编号。</translation>
    </message>
    <message>
        <source>Its errors do not gather on any one criterion or domain.</source>
        <translation>它的错误没有集中在某一条标准或某个领域上。</translation>
    </message>
    <message>
        <source>Its evidence is damaged, so its figures cannot be recomputed.</source>
        <translation>它的证据已损坏，因此无法重新计算其数字。</translation>
    </message>
    <message>
        <source>Its figures do not follow from its marks.</source>
        <translation>它的数字不能由其标注得出。</translation>
    </message>
    <message>
        <source>Its gap to {model} is {gap} points.</source>
        <translation>它与 {model} 的差距为 {gap} 个百分点。</translation>
    </message>
    <message>
        <source>Its interval does not allow for the judge&apos;s errors.</source>
        <translation>其区间未考虑裁判的误差。</translation>
    </message>
    <message>
        <source>Its name says so.</source>
        <translation>列名如此。</translation>
    </message>
    <message>
        <source>Its name says that it holds hours.</source>
        <translation>列名表明它是工时。</translation>
    </message>
    <message>
        <source>Its name says that it holds what the model was asked.</source>
        <translation>列名表明它是向模型提出的问题。</translation>
    </message>
    <message>
        <source>Its name says that it holds what the model wrote.</source>
        <translation>列名表明它是模型写的内容。</translation>
    </message>
    <message>
        <source>Its name says that it sums up other columns.</source>
        <translation>列名表明它是其他列的汇总。</translation>
    </message>
    <message>
        <source>Its pages do not say what its evidence gives: {words}.</source>
        <translation>它的页面没有写出其证据给出的内容：{words}。</translation>
    </message>
    <message>
        <source>Its score less the experts&apos;, in points of 100</source>
        <translation>裁判给分减去专家给分，按百分制计</translation>
    </message>
    <message>
        <source>Its scores for {model} differ from the experts&apos; by {gap} points; ±{allowed} are allowed.</source>
        <translation>它给 {model} 的得分与专家相差 {gap} 个百分点；允许 ±{allowed}。</translation>
    </message>
    <message>
        <source>Its server changed the model, so its verdicts come from {n} versions. A finding holds only for the version audited, and the experts&apos; marks cover {versions}.</source>
        <translation>其服务器更换了模型，因此判定来自 {n} 个版本。结论只适用于经过审计的版本，专家的标注涵盖 {versions}。</translation>
    </message>
    <message>
        <source>Its verdicts were imported, so its model and prompt are not known here.</source>
        <translation>它的判定是导入的，因此这里不知道其模型和提示词。</translation>
    </message>
    <message>
        <source>Its weight, {weight}, is wrong</source>
        <translation>权重 {weight} 不合适</translation>
    </message>
    <message>
        <source>Its κ alone</source>
        <translation>其单独的 κ</translation>
    </message>
    <message>
        <source>Judge audit</source>
        <translation>裁判模型审计</translation>
    </message>
    <message>
        <source>Judge&apos;s verdicts</source>
        <translation>裁判的判定</translation>
    </message>
    <message>
        <source>Judge: {name}</source>
        <translation>裁判：{name}</translation>
    </message>
    <message>
        <source>Judges and models may run only on this computer.</source>
        <translation>裁判和模型只能在本机运行。</translation>
    </message>
    <message>
        <source>Jump to the next key term</source>
        <translation>跳到下一个关键词</translation>
    </message>
    <message>
        <source>Keep them for now</source>
        <translation>暂时保留</translation>
    </message>
    <message>
        <source>Kendall&apos;s τ</source>
        <translation>Kendall&apos;s τ</translation>
    </message>
    <message>
        <source>Kendall&apos;s τ-b</source>
        <translation>Kendall&apos;s τ-b</translation>
    </message>
    <message>
        <source>Kendall&apos;s τ-b against the ranking on all tasks: 1 is the same order, and 0 is unrelated.</source>
        <translation>与全部任务上的排名相比的 Kendall τ-b：1 为顺序相同，0 为毫不相关。</translation>
    </message>
    <message>
        <source>Kendall&apos;s τ-b is 1 for the same order, 0 for unrelated orders and −1 for the reverse.</source>
        <translation>Kendall&apos;s τ-b 为 1 表示排序相同，0 表示无关，−1 表示完全相反。</translation>
    </message>
    <message>
        <source>Kept until onemb closes</source>
        <translation>保留至 onemb 关闭</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Key and prices</source>
        <translation>密钥与价格</translation>
    </message>
    <message>
        <source>Key and prices…</source>
        <translation>密钥与价格…</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>Krippendorff&apos;s α</translation>
    </message>
    <message>
        <source>LLM judges: {names}.</source>
        <translation>LLM 裁判：{names}。</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Leads between models</source>
        <translation>模型之间的领先</translation>
    </message>
    <message>
        <source>Leave empty to keep the saved key, or if none is needed</source>
        <translation>沿用已保存的密钥或无需密钥时，请留空</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Left out: {tasks} with a score for only one of them.</source>
        <translation>未计入：只有一方有得分的 {tasks}。</translation>
    </message>
    <message>
        <source>Less how much more it overrates the one than the other.</source>
        <translation>已扣除它对一方比对另一方多高估的部分。</translation>
    </message>
    <message>
        <source>Less its errors</source>
        <translation>扣除其误差后</translation>
    </message>
    <message>
        <source>Less its errors, that lead is {points} points.</source>
        <translation>扣除其误差后，领先幅度为 {points} 个百分点。</translation>
    </message>
    <message>
        <source>Less than {points} points over the pass mark.</source>
        <translation>高出及格线不足 {points} 个百分点。</translation>
    </message>
    <message>
        <source>Like κ, but steady when one answer dominates</source>
        <translation>类似 κ，但在某一答案占绝大多数时仍保持稳定</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>最可能</translation>
    </message>
    <message>
        <source>Likely hours</source>
        <translation>最可能的工时</translation>
    </message>
    <message>
        <source>Line {line} falls below the last task.</source>
        <translation>第 {line} 行超出了最后一个任务。</translation>
    </message>
    <message>
        <source>Line {line} repeats task {task}.</source>
        <translation>第 {line} 行重复了任务 {task}。</translation>
    </message>
    <message>
        <source>Line {line}: there is no task {task}.</source>
        <translation>第 {line} 行：没有任务 {task}。</translation>
    </message>
    <message>
        <source>Link: {address}</source>
        <translation>链接：{address}</translation>
    </message>
    <message>
        <source>Links in {name}</source>
        <translation>{name} 中的链接</translation>
    </message>
    <message>
        <source>Local servers only</source>
        <translation>仅限本机服务器</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>回复长度上限</translation>
    </message>
    <message>
        <source>Longest reply, in tokens</source>
        <translation>最长回复（token）</translation>
    </message>
    <message>
        <source>Longest third</source>
        <translation>最长的三分之一</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Low ({low}) is above the likely hours ({hours}).</source>
        <translation>最低值（{low}）高于最可能的工时（{hours}）。</translation>
    </message>
    <message>
        <source>Low and high</source>
        <translation>最低和最高</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>最低得分</translation>
    </message>
    <message>
        <source>Macro-F1 against every expert&apos;s own mark</source>
        <translation>与每位专家各自的标注比较所得的宏平均 F1</translation>
    </message>
    <message>
        <source>Macro-F1 less the Bias Index</source>
        <translation>宏平均 F1 减去偏差指数</translation>
    </message>
    <message>
        <source>Macro-F1 of {name}</source>
        <translation>{name} 的 Macro-F1</translation>
    </message>
    <message>
        <source>Made with onemb {version}, by version {methods} of its methods.</source>
        <translation>由 onemb {version} 生成，方法版本为 {methods}。</translation>
    </message>
    <message>
        <source>Majority of</source>
        <translation>多数表决成员</translation>
    </message>
    <message>
        <source>Majority of {members}</source>
        <translation>{members} 多数表决</translation>
    </message>
    <message>
        <source>Marked by two or more</source>
        <translation>至少两人标注</translation>
    </message>
    <message>
        <source>Marked in fewer than {n} tasks, so the interval may be too narrow.</source>
        <translation>有标注的任务不足 {n} 个，区间可能偏窄。</translation>
    </message>
    <message>
        <source>Marking criteria</source>
        <translation>逐条标注</translation>
    </message>
    <message>
        <source>Marks are a random sample</source>
        <translation>标注为随机样本</translation>
    </message>
    <message>
        <source>Marks created criteria that their task lacked ({n}): {examples}. Check for mistyped ids or wordings.</source>
        <translation>标注创建了任务中原本没有的标准（{n}）：{examples}。请检查编号或措辞是否有误。</translation>
    </message>
    <message>
        <source>Marks made with other responses in sight.</source>
        <translation>同时看着其他回答所作的标注。</translation>
    </message>
    <message>
        <source>Marks on an earlier wording of a criterion are kept, and not counted ({n}): {examples}.</source>
        <translation>针对标准旧措辞的标注会保留，但不计入（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Marks saved</source>
        <translation>节省的标注</translation>
    </message>
    <message>
        <source>Marks to read on the tuning tasks: {n:,}</source>
        <translation>调优任务上待阅读的标注：{n:,}</translation>
    </message>
    <message>
        <source>Marks to read: {n:,}</source>
        <translation>待查看的标注：{n:,}</translation>
    </message>
    <message>
        <source>Mean score of the first {n} models, %</source>
        <translation>前 {n} 个模型的平均得分（%）</translation>
    </message>
    <message>
        <source>Mean score, %</source>
        <translation>平均得分（%）</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>留言</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>居中的三分之一</translation>
    </message>
    <message>
        <source>Model evaluation</source>
        <translation>模型评估</translation>
    </message>
    <message>
        <source>Model&apos;s name</source>
        <translation>模型名称</translation>
    </message>
    <message>
        <source>Model-labelled, standing in for experts</source>
        <translation>模型标注，代替专家</translation>
    </message>
    <message>
        <source>Models left out for want of a cost: {n:,}.</source>
        <translation>因缺少成本而未列入的模型：{n:,}。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>More options…</source>
        <translation>更多选项…</translation>
    </message>
    <message>
        <source>More than {points} points under the pass mark.</source>
        <translation>低于及格线超过 {points} 个百分点。</translation>
    </message>
    <message>
        <source>More ways to read</source>
        <translation>更多阅读方式</translation>
    </message>
    <message>
        <source>Most similar tasks</source>
        <translation>最相似的任务</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>我的工作</translation>
    </message>
    <message>
        <source>My work: {counts}</source>
        <translation>我的工作：{counts}</translation>
    </message>
    <message>
        <source>My work…</source>
        <translation>我的工作…</translation>
    </message>
    <message>
        <source>Name in results</source>
        <translation>结果中的名称</translation>
    </message>
    <message>
        <source>Name the occupation.</source>
        <translation>请填写职业。</translation>
    </message>
    <message>
        <source>Names for {column}</source>
        <translation>{column} 的名称</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>命名…</translation>
    </message>
    <message>
        <source>Narrow passes</source>
        <translation>勉强通过</translation>
    </message>
    <message>
        <source>Narrow the list by title, id or domain</source>
        <translation>按标题、编号或领域筛选</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>接近及格</translation>
    </message>
    <message>
        <source>Nest under the criterion above</source>
        <translation>归入上一条标准之下</translation>
    </message>
    <message>
        <source>New project: {file} in {folder}. Change…</source>
        <translation>新项目：{folder} 中的 {file}。更改…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一份</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>下一个示例</translation>
    </message>
    <message>
        <source>Next is {model}; the gap cannot be tested.</source>
        <translation>其次是 {model}；差距无法检验。</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>下一部分</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>Next, draw a sample for the experts to mark.</source>
        <translation>下一步：抽取样本供专家标注。</translation>
    </message>
    <message>
        <source>Next, import the models&apos; responses, or collect them.</source>
        <translation>下一步：导入或收集模型的回答。</translation>
    </message>
    <message>
        <source>No citation in sight has a source in this text.</source>
        <translation>当前可见的引用在本文中都没有来源。</translation>
    </message>
    <message>
        <source>No clear difference</source>
        <translation>无明显差异</translation>
    </message>
    <message>
        <source>No criterion here fits the filter. V changes it.</source>
        <translation>这里没有符合筛选条件的标准。按 V 更换条件。</translation>
    </message>
    <message>
        <source>No criterion is open. Go to one with ↑, or click it.</source>
        <translation>当前没有打开的标准。按 ↑ 或点击一条。</translation>
    </message>
    <message>
        <source>No currency is stated, so wages are read as CNY. If not, add a currency column.</source>
        <translation>未注明币种，已按人民币读取。如果不是，请添加“币种”列。</translation>
    </message>
    <message>
        <source>No estimate</source>
        <translation>尚无估计</translation>
    </message>
    <message>
        <source>No file has marks by {name}. There are: {names}.</source>
        <translation>没有文件含有 {name} 的评分。现有：{names}。</translation>
    </message>
    <message>
        <source>No id tells the tasks apart, so rows with one prompt are one task.</source>
        <translation>没有区分任务的编号，因此题目相同的行算作一个任务。</translation>
    </message>
    <message>
        <source>No id tells the tasks apart, so rows with one response are one task.</source>
        <translation>没有区分任务的编号，因此回答相同的行算作一个任务。</translation>
    </message>
    <message>
        <source>No model has earned anything yet.</source>
        <translation>还没有模型获得价值。</translation>
    </message>
    <message>
        <source>No model has two marked samples of a task.</source>
        <translation>没有模型在同一任务上有两个已标注的样本。</translation>
    </message>
    <message>
        <source>No model is called {name}. This project has: {known}.</source>
        <translation>没有名为 {name} 的模型。本项目中有：{known}。</translation>
    </message>
    <message>
        <source>No model passes a task that has a value.</source>
        <translation>没有模型通过有价值的任务。</translation>
    </message>
    <message>
        <source>No one model earns the most.</source>
        <translation>没有哪个模型单独获得最多。</translation>
    </message>
    <message>
        <source>No other model earns as much for less, or more for the same.</source>
        <translation>没有其他模型能以更低成本获得同样多，或以同样成本获得更多。</translation>
    </message>
    <message>
        <source>No penalty has been marked.</source>
        <translation>尚未标注任何扣分项。</translation>
    </message>
    <message>
        <source>No period is stated, so wages are read as hourly. If not, add a column called per.</source>
        <translation>未注明计薪周期，已按时薪读取。如果不是，请添加“周期”列。</translation>
    </message>
    <message>
        <source>No rate</source>
        <translation>无费率</translation>
    </message>
    <message>
        <source>No rate is chosen yet.</source>
        <translation>尚未选择费率。</translation>
    </message>
    <message>
        <source>No rate matches. Try part of a title, or import a wage table.</source>
        <translation>没有匹配的费率。请尝试输入职业名称的一部分，或导入工资表。</translation>
    </message>
    <message>
        <source>No response is left to draw.</source>
        <translation>已没有可抽取的回答。</translation>
    </message>
    <message>
        <source>No sample was drawn here. The lead has declared that the marked responses are a random sample.</source>
        <translation>未在此抽样。审计负责人已声明，已标注的回答是随机样本。</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>无得分</translation>
    </message>
    <message>
        <source>No subset</source>
        <translation>无子集</translation>
    </message>
    <message>
        <source>No task can be screened yet.</source>
        <translation>暂无可筛查的任务。</translation>
    </message>
    <message>
        <source>No task has a rate yet.</source>
        <translation>所有任务都还没有费率。</translation>
    </message>
    <message>
        <source>No task has a score for both.</source>
        <translation>没有双方都有得分的任务。</translation>
    </message>
    <message>
        <source>No task has hours yet.</source>
        <translation>还没有任务有工时。</translation>
    </message>
    <message>
        <source>No task is excluded.</source>
        <translation>没有被排除的任务。</translation>
    </message>
    <message>
        <source>No task is in those domains and subsets.</source>
        <translation>这些领域和子集中没有任务。</translation>
    </message>
    <message>
        <source>No task is too easy or too hard for all the models.</source>
        <translation>没有对所有模型都过易或过难的任务。</translation>
    </message>
    <message>
        <source>No task that it passes alone has a score under this condition.</source>
        <translation>它独立通过的任务在此条件下均无得分。</translation>
    </message>
    <message>
        <source>No value yet</source>
        <translation>尚无价值</translation>
    </message>
    <message>
        <source>No weight was given.</source>
        <translation>未给出权重。</translation>
    </message>
    <message>
        <source>No wording</source>
        <translation>没有文字</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>None of the limits that onemb looks for applies.</source>
        <translation>onemb 检查的局限均不适用。</translation>
    </message>
    <message>
        <source>None of the other limits that onemb looks for applies.</source>
        <translation>onemb 检查的其他局限均不适用。</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未填写</translation>
    </message>
    <message>
        <source>Not in the text; pictures and unreadable files are not searched.</source>
        <translation>文字中没有；图片和无法读取的文件不在查找范围内。</translation>
    </message>
    <message>
        <source>Not known, being at or above the highest wage that the source publishes: {names}.</source>
        <translation>因达到或超过来源公布的工资上限而未知：{names}。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Not yet screened: {tasks}.</source>
        <translation>尚未筛查：{tasks}。</translation>
    </message>
    <message>
        <source>Note on the row</source>
        <translation>整行的备注</translation>
    </message>
    <message>
        <source>Notes on</source>
        <translation>备注针对</translation>
    </message>
    <message>
        <source>Nothing here shares words with the criterion. It may say the same in others.</source>
        <translation>这里没有与该标准用词相同的内容，但回答可能换了说法。</translation>
    </message>
    <message>
        <source>Nothing is left, unsure or flagged.</source>
        <translation>没有未完成、不确定或已标疑的内容。</translation>
    </message>
    <message>
        <source>Nothing was stored. To keep the other replies, delete that line.</source>
        <translation>未保存任何内容。要保留其余回复，请删除该行。</translation>
    </message>
    <message>
        <source>Now: {rate}</source>
        <translation>当前：{rate}</translation>
    </message>
    <message>
        <source>Occupation</source>
        <translation>职业</translation>
    </message>
    <message>
        <source>Of one response to each task that all these models were assessed on.</source>
        <translation>在这些模型都被评估过的每个任务上回答一次的成本。</translation>
    </message>
    <message>
        <source>Of the experts&apos; yes/no penalties that it gave a verdict on, it caught {caught:,} of {all:,}.</source>
        <translation>在它给出判定的、专家判出的是/否扣分项中，它发现了 {all:,} 个中的 {caught:,} 个。</translation>
    </message>
    <message>
        <source>Of the responses that were marked on it.</source>
        <translation>占在该标准上标注过的回答。</translation>
    </message>
    <message>
        <source>Of the two words, {word} seems the good one.</source>
        <translation>两个词中，{word} 像是表示好的那个。</translation>
    </message>
    <message>
        <source>Of verdicts, with failed calls included.</source>
        <translation>按判定计，含失败调用的费用。</translation>
    </message>
    <message>
        <source>On a named scale, a judge is measured by exact κ.</source>
        <translation>在无序量表上，用精确 κ 衡量裁判。</translation>
    </message>
    <message>
        <source>On page one, “responses swapped” is its κ if each answer were for another response. For a judge that really reads, that is far lower.</source>
        <translation>第一页的“互换回答后”是把每个答案换到另一份回答上时的 κ。真正读了回答的裁判，此值要低得多。</translation>
    </message>
    <message>
        <source>On the Pareto front: no other judge is both as good and as cheap.</source>
        <translation>位于帕累托前沿：没有其他裁判在效果和费用上都不逊于它。</translation>
    </message>
    <message>
        <source>On the front</source>
        <translation>位于前沿</translation>
    </message>
    <message>
        <source>On the held-out tasks: {n:,}.</source>
        <translation>留出任务上：{n:,} 条。</translation>
    </message>
    <message>
        <source>On the marks that both gave, leaving out tasks that either was tuned on.</source>
        <translation>基于两者都已判定的标注，不含任一方调优所用的任务。</translation>
    </message>
    <message>
        <source>On the same tasks.</source>
        <translation>在相同的任务上。</translation>
    </message>
    <message>
        <source>On the sample.</source>
        <translation>基于样本。</translation>
    </message>
    <message>
        <source>On the {tasks} shared, {first} scores {one} and {second} {other}: a gap in points of {gap}.</source>
        <translation>在共同的 {tasks}上，{first} 得分 {one}，{second} 得分 {other}：相差 {gap} 个百分点。</translation>
    </message>
    <message>
        <source>On which they differ</source>
        <translation>其中存在分歧</translation>
    </message>
    <message>
        <source>Once the files can be read, the first response shows here.</source>
        <translation>文件能够读取后，这里会显示第一个回答。</translation>
    </message>
    <message>
        <source>Once you have seen its marks, your own marks on a response no longer count as blind.</source>
        <translation>看过它的标注后，您对该回答的标注不再算作盲标。</translation>
    </message>
    <message>
        <source>One call for each criterion</source>
        <translation>每条标准调用一次</translation>
    </message>
    <message>
        <source>One call for each leaf of the tree</source>
        <translation>树的每个叶节点调用一次</translation>
    </message>
    <message>
        <source>One call for the whole rubric</source>
        <translation>整个评分标准调用一次</translation>
    </message>
    <message>
        <source>One of the two gives every model the same score.</source>
        <translation>其中一方给所有模型的得分相同。</translation>
    </message>
    <message>
        <source>One rater gives scores and another yes or no, so the scores must be cut to compare them.</source>
        <translation>一位评分人给分数，另一位给是或否，因此须按分界线划分分数才能比较。</translation>
    </message>
    <message>
        <source>One response</source>
        <translation>单份回答</translation>
    </message>
    <message>
        <source>One side gave one and the same answer throughout.</source>
        <translation>有一方始终给出同一答案。</translation>
    </message>
    <message>
        <source>Only a human baseline has a score.</source>
        <translation>只有人类基线有得分。</translation>
    </message>
    <message>
        <source>Only if the column is for one</source>
        <translation>仅当该列只针对一个时填写</translation>
    </message>
    <message>
        <source>Only tasks that a model passes alone count. The gated score is its score on them under the condition test, and the drop is baseline less test.</source>
        <translation>只计入模型独立（alone）通过的任务。门控得分是这些任务在 test 条件下的得分，降幅是 baseline 减去 test。</translation>
    </message>
    <message>
        <source>Only the declined tasks</source>
        <translation>仅限被谢绝的任务</translation>
    </message>
    <message>
        <source>Only the finished batches count so far.</source>
        <translation>目前只计入已完成的批次。</translation>
    </message>
    <message>
        <source>Only the finished part of the sample is used.</source>
        <translation>仅使用样本中已标完的部分。</translation>
    </message>
    <message>
        <source>Only the response can be quoted. T goes back to it.</source>
        <translation>只能引用回答。按 T 返回回答。</translation>
    </message>
    <message>
        <source>Only their places in the list tell these apart.</source>
        <translation>只有它们在列表中的位置能区分它们。</translation>
    </message>
    <message>
        <source>Only {n:,} of {all:,} results came down. Collect again.</source>
        <translation>{all:,} 条结果只下载到 {n:,} 条。请再次收取。</translation>
    </message>
    <message>
        <source>Open the workbook in Excel or LibreOffice, and save it again.</source>
        <translation>请用 Excel 或 LibreOffice 打开该工作簿并重新保存。</translation>
    </message>
    <message>
        <source>Or give steps, which add up to the likely hours.</source>
        <translation>也可以分步骤填写，合计即为最可能的工时。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Own rate</source>
        <translation>自有费率</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Pairs of experts</source>
        <translation>专家两两对比</translation>
    </message>
    <message>
        <source>Pairs of models that the two put in opposite orders.</source>
        <translation>双方排序相反的模型对。</translation>
    </message>
    <message>
        <source>Pairs swapped</source>
        <translation>顺序相反的对数</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>裁判组</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Pass or fail alike</source>
        <translation>通过与否一致率</translation>
    </message>
    <message>
        <source>Pass rate</source>
        <translation>通过率</translation>
    </message>
    <message>
        <source>Pass rate of {name}</source>
        <translation>{name} 的通过率</translation>
    </message>
    <message>
        <source>Passages and key terms are off. P turns them on.</source>
        <translation>段落和关键词提示已关闭。按 P 打开。</translation>
    </message>
    <message>
        <source>Passed alone</source>
        <translation>独立通过</translation>
    </message>
    <message>
        <source>Passing in several tries</source>
        <translation>多次尝试的通过率</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste a list, or rows of a spreadsheet</source>
        <translation>粘贴列表或电子表格的行</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>扣分项</translation>
    </message>
    <message>
        <source>Penalties by model</source>
        <translation>各模型的扣分项</translation>
    </message>
    <message>
        <source>Penalties caught: {now:,} of {found:,} now, and {before:,} before.</source>
        <translation>发现的扣分项：{found:,} 个中现在 {now:,} 个，之前 {before:,} 个。</translation>
    </message>
    <message>
        <source>Penalties most often incurred</source>
        <translation>最常触发的扣分项</translation>
    </message>
    <message>
        <source>Point at a suggestion to see why it is made.</source>
        <translation>把指针移到建议上，可查看理由。</translation>
    </message>
    <message>
        <source>Points short</source>
        <translation>相差百分点</translation>
    </message>
    <message>
        <source>Pooled F1</source>
        <translation>合并 F1</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Previous part</source>
        <translation>上一部分</translation>
    </message>
    <message>
        <source>Previous task</source>
        <translation>上一个任务</translation>
    </message>
    <message>
        <source>ProfBench overall</source>
        <translation>ProfBench 总分</translation>
    </message>
    <message>
        <source>Proposed wording: {wording}</source>
        <translation>建议措辞：{wording}</translation>
    </message>
    <message>
        <source>Provisionally: {finding}</source>
        <translation>暂定结论：{finding}</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>已引用</translation>
    </message>
    <message>
        <source>R goes back to where you were reading.</source>
        <translation>按 R 返回刚才阅读的位置。</translation>
    </message>
    <message>
        <source>Rank and score, on {tasks}.</source>
        <translation>名次和得分，基于 {tasks}。</translation>
    </message>
    <message>
        <source>Rank by whose marks</source>
        <translation>按标注来源的排名</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Rate for {name}</source>
        <translation>{name}的费率</translation>
    </message>
    <message>
        <source>Rate for {n} task</source>
        <translation>{n} 个任务的费率</translation>
    </message>
    <message>
        <source>Rate for {n} tasks</source>
        <translation>{n} 个任务的费率</translation>
    </message>
    <message>
        <source>Rate library</source>
        <translation>费率库</translation>
    </message>
    <message>
        <source>Rater {number}</source>
        <translation>评分人 {number}</translation>
    </message>
    <message>
        <source>Rater&apos;s name</source>
        <translation>评分人姓名</translation>
    </message>
    <message>
        <source>Rates in use</source>
        <translation>正在使用的费率</translation>
    </message>
    <message>
        <source>Read a verdict from a sentence&apos;s start or end?</source>
        <translation>从句子的开头或结尾读取判定？</translation>
    </message>
    <message>
        <source>Read each criterion and press Y for yes, N for no, a level&apos;s digit on a scale, or U for unsure.</source>
        <translation>逐条阅读评分标准：是按 Y，否按 N，量表按等级的数字，不确定按 U。</translation>
    </message>
    <message>
        <source>Read its finding</source>
        <translation>查看结论</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>重新分配…</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recomputed</source>
        <translation>重新计算</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>地区</translation>
    </message>
    <message>
        <source>Remember this signer…</source>
        <translation>记住此签名人…</translation>
    </message>
    <message>
        <source>Remove the selected criteria</source>
        <translation>移除所选标准</translation>
    </message>
    <message>
        <source>Remove this turn</source>
        <translation>移除这一轮</translation>
    </message>
    <message>
        <source>Remove this turn?</source>
        <translation>移除这一轮？</translation>
    </message>
    <message>
        <source>Remove {n} rate from the library? Domains and tasks keep the rates that they have.</source>
        <translation>从费率库中移除 {n} 条费率？各领域和任务已选定的费率保持不变。</translation>
    </message>
    <message>
        <source>Remove {n} rates from the library? Domains and tasks keep the rates that they have.</source>
        <translation>从费率库中移除 {n} 条费率？各领域和任务已选定的费率保持不变。</translation>
    </message>
    <message>
        <source>Replace their criteria</source>
        <translation>替换它们的标准</translation>
    </message>
    <message>
        <source>Requests of {judge} were written to {files}, and {n:,} have no reply yet. If those are still coming, asking again pays twice.</source>
        <translation>{judge} 的请求已写入 {files}，其中 {n:,} 条尚无回复。如果这些回复还会送达，再次提问就会重复付费。</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>调研</translation>
    </message>
    <message>
        <source>Response by {model}</source>
        <translation>{model} 的回答</translation>
    </message>
    <message>
        <source>Responses around the pass mark</source>
        <translation>及格线附近的回答</translation>
    </message>
    <message>
        <source>Responses left to draw from: {n:,}. Choose at least one, and no more than that.</source>
        <translation>可抽取的回答还有 {n:,} 份。请至少抽取一份，且不超过此数。</translation>
    </message>
    <message>
        <source>Responses of the drawn sample still to mark: {n:,}. Stopping at a good look would flatter the judge.</source>
        <translation>样本中还有 {n:,} 份回答待标注。见结果好就停止，会高估裁判。</translation>
    </message>
    <message>
        <source>Responses that count as marked, of all that the figure is about.</source>
        <translation>该指标涉及的全部回答中，计为已标注的回答数。</translation>
    </message>
    <message>
        <source>Responses that were cut off or refused are scored as they stand: {n:,}.</source>
        <translation>被截断或拒答的回答按原样计分：{n:,} 份。</translation>
    </message>
    <message>
        <source>Responses were checked for a fault {all:,} times, and had it {n:,} times.</source>
        <translation>共检查回答是否有某种错误 {all:,} 次，其中 {n:,} 次确有该错误。</translation>
    </message>
    <message>
        <source>Responses with a penalty</source>
        <translation>被扣分的回答</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Review {n} disagreement</source>
        <translation>复核 {n} 条分歧</translation>
    </message>
    <message>
        <source>Review {n} disagreements</source>
        <translation>复核 {n} 条分歧</translation>
    </message>
    <message>
        <source>Rows above the header were passed over: {lines}.</source>
        <translation>表头上方的行已略过：{lines}。</translation>
    </message>
    <message>
        <source>Rows that would undo a later correction were passed over ({n}): {examples}.</source>
        <translation>会撤销后续更正的行已跳过（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Rows with no wage for an occupation were passed over ({n}): {names}.</source>
        <translation>已跳过没有职业工资的行（{n}）：{names}。</translation>
    </message>
    <message>
        <source>Rule on {n} tie</source>
        <translation>裁定 {n} 条平票</translation>
    </message>
    <message>
        <source>Rule on {n} ties</source>
        <translation>裁定 {n} 条平票</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Sample: {done:,} of {all:,}</source>
        <translation>样本：{done:,} / {all:,}</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>已抽样</translation>
    </message>
    <message>
        <source>Sampled responses</source>
        <translation>抽中的回答</translation>
    </message>
    <message>
        <source>Sampled responses with ties or unsure marks are left out, which can bias it: {n}.</source>
        <translation>样本中有 {n} 份回答因含平票或不确定标注而未计入，可能造成偏差。</translation>
    </message>
    <message>
        <source>Samples: each is another try</source>
        <translation>样本：每个都是另一次尝试</translation>
    </message>
    <message>
        <source>Save it as it is</source>
        <translation>照此保存</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Saving the rubrics</source>
        <translation>正在保存评分细则</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Say whose answer it is.</source>
        <translation>请说明这是谁的回答。</translation>
    </message>
    <message>
        <source>Say why, such as a conflict of interest or another field. The audit lead can then give it to somebody else. Marks that you have made on it still count.</source>
        <translation>请说明理由，例如利益冲突或专业不符。审计负责人可以把它交给别人。您已作的标注仍然有效。</translation>
    </message>
    <message>
        <source>Score by criterion type</source>
        <translation>各标准类型得分</translation>
    </message>
    <message>
        <source>Score by subset</source>
        <translation>各子集得分</translation>
    </message>
    <message>
        <source>Score by tag</source>
        <translation>各标签得分</translation>
    </message>
    <message>
        <source>Score by time sensitivity</source>
        <translation>各时效性得分</translation>
    </message>
    <message>
        <source>Score of {name}</source>
        <translation>{name} 的得分</translation>
    </message>
    <message>
        <source>Scores can exclude a task from the figures instead.</source>
        <translation>可以改在“得分”页把任务排除在统计之外。</translation>
    </message>
    <message>
        <source>Scores in detail</source>
        <translation>得分详情</translation>
    </message>
    <message>
        <source>Scores, passes and rankings</source>
        <translation>得分、通过与排名</translation>
    </message>
    <message>
        <source>Scroll a wide table left</source>
        <translation>向左滚动宽表格</translation>
    </message>
    <message>
        <source>Scroll a wide table right</source>
        <translation>向右滚动宽表格</translation>
    </message>
    <message>
        <source>Scroll sideways</source>
        <translation>横向滚动</translation>
    </message>
    <message>
        <source>Search titles and ids</source>
        <translation>搜索标题和编号</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后者</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>第二个模型</translation>
    </message>
    <message>
        <source>Set per subset</source>
        <translation>按子集设定</translation>
    </message>
    <message>
        <source>Set per task</source>
        <translation>按任务设定</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Settling it may take about {needed} marked responses, and the project has {n:,}.</source>
        <translation>得出定论可能需要约 {needed} 份已标注的回答，而项目中共有 {n:,} 份。</translation>
    </message>
    <message>
        <source>Several criteria of a task have this wording, and rows go to them in order ({n}): {examples}. Give ids to be sure.</source>
        <translation>同一任务中有多条标准使用此措辞，各行按顺序对应（{n}）：{examples}。如需确保无误，请给出编号。</translation>
    </message>
    <message>
        <source>Several responses of one model to one task are numbered as its samples.</source>
        <translation>同一模型对同一任务的多个回答已按样本编号。</translation>
    </message>
    <message>
        <source>Several rows mark one model&apos;s response to one task.</source>
        <translation>有多行都在评同一模型对同一任务的回答。</translation>
    </message>
    <message>
        <source>Several tables mark the same things, so each may be of another model.</source>
        <translation>多张表评的是同样的内容，因此每张表可能对应不同的模型。</translation>
    </message>
    <message>
        <source>Several tries</source>
        <translation>多次尝试</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Share incurred</source>
        <translation>触发比例</translation>
    </message>
    <message>
        <source>Sheets that are hidden, or have no task or occupation column, were passed over: {names}.</source>
        <translation>已跳过隐藏的、或没有任务列和职业列的工作表：{names}。</translation>
    </message>
    <message>
        <source>Short of experts: {what}. Too few of those chosen have the domain and language, and have not had it before or declined it.</source>
        <translation>专家不足：{what}。所选专家中，领域和语言相符、且未曾领到或谢绝过它的人太少。</translation>
    </message>
    <message>
        <source>Shortest third</source>
        <translation>最短的三分之一</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show or hide the list of pages</source>
        <translation>显示或隐藏页面列表</translation>
    </message>
    <message>
        <source>Show passages and key terms</source>
        <translation>显示段落和关键词</translation>
    </message>
    <message>
        <source>Show the task, or the response</source>
        <translation>显示任务或回答</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Side by side, or one response</source>
        <translation>并排或单份回答</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟的</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Some hours are not estimated yet.</source>
        <translation>还有工时尚未估计。</translation>
    </message>
    <message>
        <source>Some marks are sentences that begin or end with the verdict.</source>
        <translation>有些评分是句子，判定在句首或句尾。</translation>
    </message>
    <message>
        <source>Some of your marks or hours are not saved yet. If you leave now, they are lost.</source>
        <translation>您的部分标注或工时尚未保存。现在离开会丢失它们。</translation>
    </message>
    <message>
        <source>Some tasks have fewer samples than others. Each k uses only the tasks that have k samples.</source>
        <translation>各任务的样本数不同。每个 k 只使用至少有 k 个样本的任务。</translation>
    </message>
    <message>
        <source>Source: {source}</source>
        <translation>来源：{source}</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异度</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>Split the tasks</source>
        <translation>划分任务</translation>
    </message>
    <message>
        <source>Split the tasks first, so that the new judge can be measured on tasks that it has not seen.</source>
        <translation>请先划分任务，以便在新裁判未见过的任务上评估它。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>Starter: {source}</source>
        <translation>预置：{source}</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>分步骤</translation>
    </message>
    <message>
        <source>Still open: {things}. My work, on Mark, lists them.</source>
        <translation>尚未了结：{things}。“标注”页的“我的工作”列有明细。</translation>
    </message>
    <message>
        <source>Strict κ</source>
        <translation>严格 κ</translation>
    </message>
    <message>
        <source>Suggested from {tasks}</source>
        <translation>根据 {tasks} 建议</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议工时</translation>
    </message>
    <message>
        <source>Suggestion accepted by {name}</source>
        <translation>{name} 采纳的建议</translation>
    </message>
    <message>
        <source>Suggestion only</source>
        <translation>仅为建议</translation>
    </message>
    <message>
        <source>Suggestions need at least {n} tasks that experts have estimated.</source>
        <translation>至少要有 {n} 个经专家估计的任务，才能给出建议。</translation>
    </message>
    <message>
        <source>Suggestions, which count in no total until accepted</source>
        <translation>建议（采纳前不计入任何合计）</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Take back an exclusion</source>
        <translation>撤回排除</translation>
    </message>
    <message>
        <source>Take back an exclusion…</source>
        <translation>撤回排除…</translation>
    </message>
    <message>
        <source>Take my ruling back</source>
        <translation>撤回我的裁定</translation>
    </message>
    <message>
        <source>Take out of its branch</source>
        <translation>移出所在分支</translation>
    </message>
    <message>
        <source>Take the rate back</source>
        <translation>撤回费率</translation>
    </message>
    <message>
        <source>Take the task on again</source>
        <translation>重新接下此任务</translation>
    </message>
    <message>
        <source>Task by task</source>
        <translation>逐个任务对比</translation>
    </message>
    <message>
        <source>Task by task: {first} (first) and {second} (second)</source>
        <translation>逐个任务对比：{first}（前者）与 {second}（后者）</translation>
    </message>
    <message>
        <source>Task ids</source>
        <translation>任务编号</translation>
    </message>
    <message>
        <source>Task or response</source>
        <translation>任务或回答</translation>
    </message>
    <message>
        <source>Task valuation</source>
        <translation>任务估值</translation>
    </message>
    <message>
        <source>Task {at:,} of {all:,}</source>
        <translation>第 {at:,} 个任务，共 {all:,} 个</translation>
    </message>
    <message>
        <source>Task&apos;s id</source>
        <translation>任务编号</translation>
    </message>
    <message>
        <source>Task&apos;s title</source>
        <translation>任务标题</translation>
    </message>
    <message>
        <source>Tasks excluded from scores and value: {n:,}, because {reasons}.</source>
        <translation>从得分和价值中排除的任务：{n:,} 个，原因是{reasons}。</translation>
    </message>
    <message>
        <source>Tasks got no rate, as their occupation is not one wage in the library ({n}): {examples}.</source>
        <translation>以下任务的职业在费率库中没有唯一对应的工资，因此未设定费率（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Tasks on which every model scores under {low}%</source>
        <translation>所有模型得分都低于 {low}% 的任务</translation>
    </message>
    <message>
        <source>Tasks passed alone that have a score under test.</source>
        <translation>独立通过且在 test 条件下有得分的任务。</translation>
    </message>
    <message>
        <source>Tasks set aside for tuning: {tasks:,}. Judges tried on the others: {judges:,}; the more there are, the more the best one&apos;s figure flatters it.</source>
        <translation>调优任务：{tasks:,} 个。已在其余任务上试过的裁判：{judges:,} 个；试得越多，最优者的指标就越偏高。</translation>
    </message>
    <message>
        <source>Tasks that are already marked gained criteria, so their responses are incomplete until those are marked ({n}): {examples}.</source>
        <translation>已标注的任务新增了标准，在标注这些标准之前，其回答均为未完成（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Tasks that every model passes</source>
        <translation>所有模型都通过的任务</translation>
    </message>
    <message>
        <source>Tasks that rest on one estimate</source>
        <translation>只有一位专家估计过的任务</translation>
    </message>
    <message>
        <source>Tasks valued in {currency}</source>
        <translation>以 {currency} 计价的任务</translation>
    </message>
    <message>
        <source>Tasks whose estimates are far apart</source>
        <translation>估计相差很大的任务</translation>
    </message>
    <message>
        <source>Tasks whose mean score alone reaches the pass mark, of those marked.</source>
        <translation>已标注的任务中，独立作答的平均得分达到及格线的任务。</translation>
    </message>
    <message>
        <source>Tasks with a response whose pass or fail is known.</source>
        <translation>有回答已确定是否通过的任务。</translation>
    </message>
    <message>
        <source>Tasks with hours: {n:,} of {all:,}, coming to {total} h.</source>
        <translation>{all:,} 个任务中有 {n:,} 个已有工时，共 {total} 小时。</translation>
    </message>
    <message>
        <source>Tasks with no value, which are in no total: {n:,}.</source>
        <translation>没有价值、未计入任何总额的任务：{n:,} 个。</translation>
    </message>
    <message>
        <source>Tasks won: {first} {one:,}, {second} {other:,}, level {level:,}. The gap in pass rate is {gap}.</source>
        <translation>胜出的任务数：{first} {one:,}，{second} {other:,}，持平 {level:,}。通过率相差 {gap}。</translation>
    </message>
    <message>
        <source>Tasks, rubrics, responses, marks and hours, as a workbook, CSV, JSON or a Markdown table.</source>
        <translation>任务、评分标准、回答、标注和工时，可为工作簿、CSV、JSON 或 Markdown 表格。</translation>
    </message>
    <message>
        <source>That cannot be told.</source>
        <translation>无法判断。</translation>
    </message>
    <message>
        <source>That is against the experts&apos; joint answer. Page one compares it with each expert&apos;s own.</source>
        <translation>这是与专家的共同答案相比。第一页则是与每位专家各自的答案相比。</translation>
    </message>
    <message>
        <source>That is how often any two of them give the same answer. Of the {n:,} marks that several experts made, {split:,} were not unanimous. A judge cannot be expected to do better than experts do with each other.</source>
        <translation>这是任意两位专家给出相同答案的频率。在多位专家都作答的 {n:,} 条标注中，有 {split:,} 条意见不完全一致。不能指望裁判比专家彼此之间做得更好。</translation>
    </message>
    <message>
        <source>That is what this word usually means.</source>
        <translation>这个词通常是这个意思。</translation>
    </message>
    <message>
        <source>That is, at most {points} points under the pass mark of {mark}%. Narrow passes: {n:,}.</source>
        <translation>即低于及格线 {mark}% 不超过 {points} 个百分点。勉强通过：{n:,} 份。</translation>
    </message>
    <message>
        <source>That needs a marked response to a task with a value.</source>
        <translation>这需要有价值的任务上已标注的回答。</translation>
    </message>
    <message>
        <source>The baseline, {name}, differs from {model} by {gap} points on {tasks}.</source>
        <translation>在 {tasks}上，基线 {name} 与 {model} 相差 {gap} 个百分点。</translation>
    </message>
    <message>
        <source>The batch is being stopped.</source>
        <translation>正在停止批处理。</translation>
    </message>
    <message>
        <source>The brackets were read as a minus.</source>
        <translation>括号被读作负号。</translation>
    </message>
    <message>
        <source>The chance that all of {k} samples pass.</source>
        <translation>{k} 个样本全部通过的概率。</translation>
    </message>
    <message>
        <source>The chance that at least one of {k} samples passes.</source>
        <translation>{k} 个样本中至少一个通过的概率。</translation>
    </message>
    <message>
        <source>The chance that one sample passes.</source>
        <translation>单个样本通过的概率。</translation>
    </message>
    <message>
        <source>The column {column} names LLM judges.</source>
        <translation>{column} 列写的是 LLM 裁判。</translation>
    </message>
    <message>
        <source>The column {name} is not known, and is not used.</source>
        <translation>无法识别{name}列，未予使用。</translation>
    </message>
    <message>
        <source>The columns {one} and {other} mean the same. Paste only one.</source>
        <translation>{one} 和 {other} 两列含义相同。请只粘贴其中一列。</translation>
    </message>
    <message>
        <source>The converted total is always shown with these rates and their date. Empty the rates to remove it.</source>
        <translation>折算总额始终与这些汇率及其日期一同显示。清空汇率即可移除。</translation>
    </message>
    <message>
        <source>The cost of {name} comes from its calls.</source>
        <translation>{name} 的费用根据其调用计算。</translation>
    </message>
    <message>
        <source>The criterion is unclear</source>
        <translation>标准表述不清</translation>
    </message>
    <message>
        <source>The dash was not read as a minus.</source>
        <translation>短横线未被读作负号。</translation>
    </message>
    <message>
        <source>The dash was read as a minus.</source>
        <translation>短横线被读作负号。</translation>
    </message>
    <message>
        <source>The domain has no subset {name}. It has: {names}.</source>
        <translation>该领域没有子集{name}。现有：{names}。</translation>
    </message>
    <message>
        <source>The drawn sample has {done:,} of {all:,} responses marked.</source>
        <translation>样本共 {all:,} 份回答，已标注 {done:,} 份。</translation>
    </message>
    <message>
        <source>The estimate, which does not count: {arithmetic}</source>
        <translation>估计值（不计入）：{arithmetic}</translation>
    </message>
    <message>
        <source>The estimated tasks share too few words to suggest hours from.</source>
        <translation>已估计的任务之间共同用词太少，无法据此建议工时。</translation>
    </message>
    <message>
        <source>The expert declines the task {task}: {reason}</source>
        <translation>专家谢绝了任务 {task}：{reason}</translation>
    </message>
    <message>
        <source>The expert writes: {message}</source>
        <translation>专家留言：{message}</translation>
    </message>
    <message>
        <source>The experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>The experts alone</source>
        <translation>仅专家</translation>
    </message>
    <message>
        <source>The experts gave one and the same answer throughout.</source>
        <translation>专家始终给出同一答案。</translation>
    </message>
    <message>
        <source>The experts marked only some of what the judge did, and no random draw chose which.</source>
        <translation>专家只标注了裁判模型所判内容的一部分，且这部分并非随机抽取。</translation>
    </message>
    <message>
        <source>The experts&apos; pooled F1</source>
        <translation>专家的合并 F1</translation>
    </message>
    <message>
        <source>The file does not say whose marks these are. Check whether they are a person&apos;s or an LLM judge&apos;s.</source>
        <translation>文件没有说明这些是谁的评分。请确认是真人还是 LLM 裁判。</translation>
    </message>
    <message>
        <source>The file names this model.</source>
        <translation>文件写明了这个模型。</translation>
    </message>
    <message>
        <source>The files have no text for it.</source>
        <translation>文件中没有它的文字。</translation>
    </message>
    <message>
        <source>The first response</source>
        <translation>第一个回答</translation>
    </message>
    <message>
        <source>The first score less the second, in points.</source>
        <translation>前者得分减去后者得分的百分点。</translation>
    </message>
    <message>
        <source>The first {n:,} of {all:,} rates. Search to narrow them.</source>
        <translation>共 {all:,} 条费率，显示前 {n:,} 条。可搜索以缩小范围。</translation>
    </message>
    <message>
        <source>The gap between {first} and {second} cannot be tested.</source>
        <translation>{first} 与 {second} 的差距无法检验。</translation>
    </message>
    <message>
        <source>The hours assume {seconds:g} seconds a mark.</source>
        <translation>工时按每条标注 {seconds:g} 秒估算。</translation>
    </message>
    <message>
        <source>The judge alone</source>
        <translation>仅裁判</translation>
    </message>
    <message>
        <source>The judge has no verdict on a sampled response that the experts scored.</source>
        <translation>在专家已评分的样本回答上，该裁判没有任何判定。</translation>
    </message>
    <message>
        <source>The judge&apos;s figure, less its error as measured on the sample.</source>
        <translation>裁判的数值减去在样本上测得的误差。</translation>
    </message>
    <message>
        <source>The judge&apos;s head start in the alternative annotator test.</source>
        <translation>替代标注者检验中给予裁判模型的让步。</translation>
    </message>
    <message>
        <source>The judge&apos;s scores, corrected by the experts&apos; sample.</source>
        <translation>经专家样本校正后的裁判得分。</translation>
    </message>
    <message>
        <source>The judges side by side</source>
        <translation>各裁判模型对比</translation>
    </message>
    <message>
        <source>The judges&apos; configurations</source>
        <translation>裁判模型的配置</translation>
    </message>
    <message>
        <source>The key for {address} is to come from {variable}, which is not set. Set it, or forget that key.</source>
        <translation>{address} 的密钥应取自 {variable}，但该变量未设置。请设置它，或删除该密钥。</translation>
    </message>
    <message>
        <source>The largest of the likely hours over the smallest. Over 2 is far apart.</source>
        <translation>最可能工时中最大值与最小值之比。超过 2 即为相差悬殊。</translation>
    </message>
    <message>
        <source>The last tried on the same marks</source>
        <translation>在相同标注上试过的最近版本</translation>
    </message>
    <message>
        <source>The level {level}</source>
        <translation>等级 {level}</translation>
    </message>
    <message>
        <source>The library already has {name}. Remove that first, or give another region, year or source.</source>
        <translation>费率库中已有{name}。请先移除，或填写不同的地区、年份或来源。</translation>
    </message>
    <message>
        <source>The likely hours are missing.</source>
        <translation>缺少最可能的工时。</translation>
    </message>
    <message>
        <source>The lists {first} and {second} go together, but here they differ in length.</source>
        <translation>列表 {first} 与 {second} 应一一对应，但此处长度不同。</translation>
    </message>
    <message>
        <source>The lowest hours at the 25th percentile wage, and the highest at the 75th, where those are known.</source>
        <translation>在已知的情况下，最低工时按第 25 百分位工资计，最高工时按第 75 百分位计。</translation>
    </message>
    <message>
        <source>The marks are</source>
        <translation>这些评分是</translation>
    </message>
    <message>
        <source>The marks are the verdicts of the LLM judge {name}, not an expert&apos;s.</source>
        <translation>这些标注是裁判模型 {name} 的判定，并非出自专家。</translation>
    </message>
    <message>
        <source>The marks lie on this scale. Check its ends, and that the best level comes last.</source>
        <translation>评分落在这个量表上。请检查两端，并确认最好的等级在最后。</translation>
    </message>
    <message>
        <source>The marks that count are spread unevenly, so they weigh like only {n} tasks, and the intervals may be too narrow.</source>
        <translation>计入的标注分布不均，只相当于 {n} 个任务，区间可能过窄。</translation>
    </message>
    <message>
        <source>The mean of the likely hours, then the lowest and highest that anyone gave.</source>
        <translation>最可能工时的平均值，以及所有人给出的最低值和最高值。</translation>
    </message>
    <message>
        <source>The mean of the next two</source>
        <translation>以下两项的平均值</translation>
    </message>
    <message>
        <source>The median and range of the most similar estimated tasks:</source>
        <translation>最相似的已估计任务的中位数和范围：</translation>
    </message>
    <message>
        <source>The models have scores on different tasks, so they are ranked on those that all share.</source>
        <translation>各模型有得分的任务不同，因此按共有的任务排名。</translation>
    </message>
    <message>
        <source>The models have scores on different tasks; they share {n:,}.</source>
        <translation>各模型有得分的任务不同；共同的任务有 {n:,} 个。</translation>
    </message>
    <message>
        <source>The models incur {share} of the penalties.</source>
        <translation>模型触发了 {share} 的扣分项。</translation>
    </message>
    <message>
        <source>The models pass different tasks alone, so their gated scores rest on different tasks.</source>
        <translation>各模型独立通过的任务不同，因此门控得分依据的任务也不同。</translation>
    </message>
    <message>
        <source>The models score highest on {best} and lowest on {worst}.</source>
        <translation>模型在“{best}”上得分最高，在“{worst}”上最低。</translation>
    </message>
    <message>
        <source>The models share too few tasks, so each is scored on its own, for: {names}.</source>
        <translation>以下评分人的共同任务太少，各模型按各自的任务计分：{names}。</translation>
    </message>
    <message>
        <source>The models were assessed on tasks of different worth, so compare their shares and not their sums.</source>
        <translation>各模型被评估的任务价值不同，请比较占比而非金额。</translation>
    </message>
    <message>
        <source>The models&apos; costs</source>
        <translation>模型成本</translation>
    </message>
    <message>
        <source>The most valuable tasks</source>
        <translation>价值最高的任务</translation>
    </message>
    <message>
        <source>The name {name} is taken. A judge never changes, so a changed one needs a new name.</source>
        <translation>名称 {name} 已被使用。裁判模型创建后不可更改，修改后的版本需使用新名称。</translation>
    </message>
    <message>
        <source>The nearest misses</source>
        <translation>最接近及格的回答</translation>
    </message>
    <message>
        <source>The note was also changed in another window, so both are kept.</source>
        <translation>备注在另一个窗口中也被修改，两份均已保留。</translation>
    </message>
    <message>
        <source>The number may belong to the wording.</source>
        <translation>这个数字可能是标准文字的一部分。</translation>
    </message>
    <message>
        <source>The other marks are a judge&apos;s, so these may be a person&apos;s. Check that.</source>
        <translation>其他评分出自裁判，所以这些可能出自真人。请确认。</translation>
    </message>
    <message>
        <source>The other marks are a person&apos;s, so these may be a judge&apos;s. Check that.</source>
        <translation>其他评分出自真人，所以这些可能出自裁判。请确认。</translation>
    </message>
    <message>
        <source>The others are stored. Collect again to drop these or, once the change is undone, to use them.</source>
        <translation>其余回复已保存。再次收取可丢弃这些回复；若已撤销改动，则会采用它们。</translation>
    </message>
    <message>
        <source>The panel is picked by this figure.</source>
        <translation>裁判组依据此指标选出。</translation>
    </message>
    <message>
        <source>The panel&apos;s verdicts follow from those that its members have given.</source>
        <translation>裁判组的判定由其成员已给出的判定得出。</translation>
    </message>
    <message>
        <source>The penalties (−{penalties:g}) can wipe out all the rewards (+{rewards:g}).</source>
        <translation>扣分项（−{penalties:g}）足以抵消全部加分项（+{rewards:g}）。</translation>
    </message>
    <message>
        <source>The project already has a task with the id {task}.</source>
        <translation>项目中已有编号为 {task} 的任务。</translation>
    </message>
    <message>
        <source>The project already has responses from {name}, and results will pool these with them.</source>
        <translation>项目中已有 {name} 的回答，结果将把新回答与之合并计算。</translation>
    </message>
    <message>
        <source>The project has no call {n}.</source>
        <translation>项目中没有调用 {n}。</translation>
    </message>
    <message>
        <source>The project has no domain or criterion type {name}.</source>
        <translation>项目中没有名为 {name} 的领域或标准类型。</translation>
    </message>
    <message>
        <source>The project has no domain {name}. It has: {names}.</source>
        <translation>项目中没有领域{name}。现有：{names}。</translation>
    </message>
    <message>
        <source>The project has no responses.</source>
        <translation>项目中没有回答。</translation>
    </message>
    <message>
        <source>The project has no task {task}.</source>
        <translation>项目中没有任务 {task}。</translation>
    </message>
    <message>
        <source>The project has no text for this response.</source>
        <translation>项目中没有这份回答的文本。</translation>
    </message>
    <message>
        <source>The project has no {name}. It has: {known}.</source>
        <translation>项目中没有 {name}。现有：{known}。</translation>
    </message>
    <message>
        <source>The project holds {contents}.</source>
        <translation>本项目包含 {contents}。</translation>
    </message>
    <message>
        <source>The prompt cannot use {unknown}. It can use {allowed}.</source>
        <translation>提示词不能使用 {unknown}。可以使用 {allowed}。</translation>
    </message>
    <message>
        <source>The prompt must contain {missing}.</source>
        <translation>提示词必须包含 {missing}。</translation>
    </message>
    <message>
        <source>The prompt of task {task}; marks: {n}.</source>
        <translation>任务 {task} 的提示词；涉及 {n} 条标注。</translation>
    </message>
    <message>
        <source>The quoted words are not in the text as shown.</source>
        <translation>当前显示的文本中找不到该引文。</translation>
    </message>
    <message>
        <source>The ranking depends on who marks.</source>
        <translation>排名因评分人而异。</translation>
    </message>
    <message>
        <source>The ranking is the same whoever marks.</source>
        <translation>无论由谁标注，排名都相同。</translation>
    </message>
    <message>
        <source>The rankings rest on different tasks, which can itself change the order.</source>
        <translation>各排名依据的任务不同，这本身也可能改变顺序。</translation>
    </message>
    <message>
        <source>The rate library has no number {n}.</source>
        <translation>费率库中没有第 {n} 号。</translation>
    </message>
    <message>
        <source>The rate library has no wage for {name}. Import a wage table that has it, or give a wage and currency.</source>
        <translation>费率库中没有{name}的工资。请导入含有该职业的工资表，或填写工资和币种。</translation>
    </message>
    <message>
        <source>The rate library has no wage for {name}. The nearest are: {wages}.</source>
        <translation>费率库中没有{name}的工资。最接近的是：{wages}。</translation>
    </message>
    <message>
        <source>The report is signed. Readers need your certificate to confirm that the signature is yours. It holds no secret. Send it to them separately from the report.</source>
        <translation>报告已签署。读者需要您的证书才能确认签名出自您本人。证书不含机密信息，请与报告分开发送给读者。</translation>
    </message>
    <message>
        <source>The report is unchanged, but its signer is not one that you trust.</source>
        <translation>报告未被改动，但签署人不在您的信任范围内。</translation>
    </message>
    <message>
        <source>The report is verified.</source>
        <translation>报告已通过验证。</translation>
    </message>
    <message>
        <source>The report shows it</source>
        <translation>将显示在报告中</translation>
    </message>
    <message>
        <source>The report was made from another project.</source>
        <translation>该报告来自另一个项目。</translation>
    </message>
    <message>
        <source>The response from {model} is empty.</source>
        <translation>{model} 的回答为空。</translation>
    </message>
    <message>
        <source>The response now goes to each criterion&apos;s passage.</source>
        <translation>回答现在会自动跳到每条标准的段落。</translation>
    </message>
    <message>
        <source>The response now stays where you leave it. J goes to a passage.</source>
        <translation>回答现在会停在原处。按 J 跳到段落。</translation>
    </message>
    <message>
        <source>The row does not say which criterion this is. Fill in criterion or criterion_text.</source>
        <translation>此行未注明是哪条标准。请填写 criterion 或 criterion_text 列。</translation>
    </message>
    <message>
        <source>The row does not say which model&apos;s response this is. Fill in a model column.</source>
        <translation>此行未注明是哪个模型的回答。请填写 model 列。</translation>
    </message>
    <message>
        <source>The row has wages in two currencies. Give each a row of its own.</source>
        <translation>该行有两种币种的工资。请各写一行。</translation>
    </message>
    <message>
        <source>The row names no occupation. Fill it in on every row.</source>
        <translation>该行没有填写职业。请在每一行都填写。</translation>
    </message>
    <message>
        <source>The row names no task. Fill in the task on every row.</source>
        <translation>此行未注明任务。请在每一行填写任务。</translation>
    </message>
    <message>
        <source>The ruling</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>The run ended with gaps.</source>
        <translation>运行已结束，但部分结果缺失。</translation>
    </message>
    <message>
        <source>The run failed.</source>
        <translation>运行失败。</translation>
    </message>
    <message>
        <source>The run is finished.</source>
        <translation>运行已完成。</translation>
    </message>
    <message>
        <source>The same among experts: the human ceiling</source>
        <translation>专家之间的同一指标，即人类水平上限</translation>
    </message>
    <message>
        <source>The same, counting every criterion equally</source>
        <translation>同上，但每条标准权重相同</translation>
    </message>
    <message>
        <source>The sample for hours was drawn with it.</source>
        <translation>抽取工时样本时已把它计入。</translation>
    </message>
    <message>
        <source>The sample has no scored response of this model.</source>
        <translation>样本中没有此模型已评分的回答。</translation>
    </message>
    <message>
        <source>The sample is unfinished, with {done:,} of {all:,} responses marked. Stopping at a good look flatters a judge.</source>
        <translation>样本尚未完成，{all:,} 个回答中已标注 {done:,} 个。在结果好看时停止会美化裁判模型。</translation>
    </message>
    <message>
        <source>The sample then ends after batch {batch}, and corrected scores rest on those batches alone. Tell the experts to stop: marks that still arrive count in the audit, and can change an answer. You can go on later.</source>
        <translation>样本将在第 {batch} 批之后结束，校正后得分只依据这些批次。请通知专家停止：之后送达的标注仍计入审计，并可能改变答案。以后仍可继续。</translation>
    </message>
    <message>
        <source>The sample was extended after its first draw, perhaps after a look at the result.</source>
        <translation>样本在首次抽取后被扩充过，可能是在看过结果之后。</translation>
    </message>
    <message>
        <source>The scale was not used: every criterion already has one, or has marks. To change a scale, give it to that criterion by name.</source>
        <translation>未使用该量表：每条评分标准都已有量表或已有评分。要更改量表，请指名该评分标准。</translation>
    </message>
    <message>
        <source>The score at which a response passes.</source>
        <translation>回答通过所需的得分。</translation>
    </message>
    <message>
        <source>The score on the tasks that all share. It sets the order.</source>
        <translation>在所有模型的共同任务上的得分，排名以此为准。</translation>
    </message>
    <message>
        <source>The score under baseline, on the tasks passed alone.</source>
        <translation>独立通过的任务在 baseline 条件下的得分。</translation>
    </message>
    <message>
        <source>The score under test, on the tasks passed alone.</source>
        <translation>独立通过的任务在 test 条件下的得分。</translation>
    </message>
    <message>
        <source>The scores rest on one expert&apos;s marks. Another might mark differently.</source>
        <translation>得分只基于一位专家的标注，换一位专家可能标得不同。</translation>
    </message>
    <message>
        <source>The server answered, but not with a verdict: {cause}.</source>
        <translation>服务器已响应，但未给出判定：{cause}。</translation>
    </message>
    <message>
        <source>The server lists {n} model. Choose one.</source>
        <translation>服务器列出了 {n} 个模型，请选择一个。</translation>
    </message>
    <message>
        <source>The server lists {n} models. Choose one.</source>
        <translation>服务器列出了 {n} 个模型，请选择一个。</translation>
    </message>
    <message>
        <source>The server refuses a setting: {message} Make a copy without it.</source>
        <translation>服务器拒绝了某项设置：{message} 请创建不含该设置的副本。</translation>
    </message>
    <message>
        <source>The server says: {message}</source>
        <translation>服务器返回：{message}</translation>
    </message>
    <message>
        <source>The share of its yeses that are right</source>
        <translation>它判为“是”的当中，正确的比例</translation>
    </message>
    <message>
        <source>The share of marks that are alike</source>
        <translation>一致的标注所占比例</translation>
    </message>
    <message>
        <source>The share of responses</source>
        <translation>占回答的比例</translation>
    </message>
    <message>
        <source>The share of the response&apos;s score that is at stake.</source>
        <translation>所涉及的分数占该回答得分的比例。</translation>
    </message>
    <message>
        <source>The signature gives the name {name}, which anybody could type. Ask that person for their fingerprint by another route, and compare it.</source>
        <translation>签名中的姓名是 {name}，但任何人都能填写这个姓名。请通过其他途径向本人索取指纹并核对。</translation>
    </message>
    <message>
        <source>The task has no criterion with the id {name} to be its parent.</source>
        <translation>该任务没有编号为 {name} 的标准可作为其上级。</translation>
    </message>
    <message>
        <source>The task is declined. My work lists it, in case you change your mind.</source>
        <translation>已谢绝此任务。如需改变主意，可在“我的工作”中找到它。</translation>
    </message>
    <message>
        <source>The task {task} cannot be deleted. {reason}</source>
        <translation>任务 {task} 无法删除。{reason}</translation>
    </message>
    <message>
        <source>The {currency} total mixes wage sources or years, or hours with given values.</source>
        <translation>{currency} 总额混用了不同来源或年份的工资，或混用了工时与直接给定的价值。</translation>
    </message>
    <message>
        <source>Their replies ({n:,}) were paid for, but answer the old wording. To use them, undo the change and collect again. Until then, or until they are dropped, the judge cannot be run.</source>
        <translation>这些任务的回复（{n:,} 条）已经计费，但回答的是旧的措辞。要使用它们，请撤销改动后再次收取。在此之前，或在丢弃它们之前，该裁判无法运行。</translation>
    </message>
    <message>
        <source>There are two words. Which is the good one? If neither is, give them a scale such as A | B.</source>
        <translation>这里有两个词。哪个表示好？如果都不是，请给它们一个量表，如 A | B。</translation>
    </message>
    <message>
        <source>There is a question to answer first.</source>
        <translation>请先回答一个问题。</translation>
    </message>
    <message>
        <source>There is no other response to set beside this one.</source>
        <translation>没有其他回答可与这份并排。</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the rubric first.</source>
        <translation>没有可粘贴的内容。请先复制评分细则。</translation>
    </message>
    <message>
        <source>These are the labels in use. They have no plain order, so they stay out of scores.</source>
        <translation>这些是用到的标签。它们没有明显的高低，因此不计入得分。</translation>
    </message>
    <message>
        <source>These columns or fields are not used: {names}.</source>
        <translation>以下列或字段未使用：{names}。</translation>
    </message>
    <message>
        <source>These figures are about the models on any such tasks. The audit&apos;s are about the judge on the marked responses alone, so the two can differ.</source>
        <translation>这些数字针对模型在任何同类任务上的表现，而审计的数字只针对裁判在已标注回答上的表现，因此两者可能不同。</translation>
    </message>
    <message>
        <source>These scores fit no scale, so they are cut into yes and no.</source>
        <translation>这些分数不符合任何量表，因此按分界线划分为是和否。</translation>
    </message>
    <message>
        <source>They were not recomputed, since the file is not as it was signed.</source>
        <translation>文件已不是签名时的样子，因此没有重新计算。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>This does not look like a criterion.</source>
        <translation>这一行不像是标准。</translation>
    </message>
    <message>
        <source>This file has no text to search</source>
        <translation>此文件没有可查找的文字</translation>
    </message>
    <message>
        <source>This file is damaged, so onemb cannot read it.</source>
        <translation>此文件已损坏，onemb 无法读取。</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>此文件是空的。</translation>
    </message>
    <message>
        <source>This is run {n}, against the first.</source>
        <translation>这是第 {n} 次运行与第一次的比较。</translation>
    </message>
    <message>
        <source>This is the start of the files. Checking the rest…</source>
        <translation>这是文件的开头部分。正在检查其余部分…</translation>
    </message>
    <message>
        <source>This is the task. T goes back.</source>
        <translation>这是任务。按 T 返回。</translation>
    </message>
    <message>
        <source>This judge</source>
        <translation>此裁判</translation>
    </message>
    <message>
        <source>This packet is to be marked one response at a time.</source>
        <translation>此工作包须逐份标注回答。</translation>
    </message>
    <message>
        <source>This task has no rubric to give.</source>
        <translation>此任务没有评分细则可用。</translation>
    </message>
    <message>
        <source>This text has no headings.</source>
        <translation>这段文本没有标题。</translation>
    </message>
    <message>
        <source>This text is long. This is part {n:,} of {all:,}.</source>
        <translation>文本较长。这是第 {n:,} 部分，共 {all:,} 部分。</translation>
    </message>
    <message>
        <source>Those that can be compared with the experts&apos;.</source>
        <translation>可与专家的标注比较的判定。</translation>
    </message>
    <message>
        <source>To pay half, first run each member as a batch. The panel takes those verdicts.</source>
        <translation>先以批处理运行各成员，费用可减半。裁判组会沿用这些判定。</translation>
    </message>
    <message>
        <source>To propose another wording, change it here.</source>
        <translation>如要建议其他措辞，请在此修改。</translation>
    </message>
    <message>
        <source>To send more of each file, copy the judge with a larger context size.</source>
        <translation>如需多发送一些文件内容，请复制该裁判并调大上下文长度。</translation>
    </message>
    <message>
        <source>Treat those two as level.</source>
        <translation>请将这两者视为不相上下。</translation>
    </message>
    <message>
        <source>Trust every report with this fingerprint as coming from {name}? Do so only if they have confirmed it to you, by telephone or in person.</source>
        <translation>把带有此指纹的所有报告都视为来自 {name}？只有本人已通过电话或当面向您确认时才这样做。</translation>
    </message>
    <message>
        <source>Trying {n:,} draws of each size…</source>
        <translation>正在对每种规模试抽 {n:,} 次…</translation>
    </message>
    <message>
        <source>Type a criterion, or paste a list</source>
        <translation>输入一条标准，或粘贴列表</translation>
    </message>
    <message>
        <source>Unfold the branch; side by side, go right</source>
        <translation>展开分支；并排时移到右边</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Use China&apos;s rates</source>
        <translation>使用中国费率</translation>
    </message>
    <message>
        <source>Use the corrected scores.</source>
        <translation>请使用校正后得分。</translation>
    </message>
    <message>
        <source>Use the experts&apos; own marks, or have a random sample marked to correct its scores.</source>
        <translation>请使用专家自己的标注，或标注一个随机样本来校正它的得分。</translation>
    </message>
    <message>
        <source>Use the global rates</source>
        <translation>使用全球费率</translation>
    </message>
    <message>
        <source>Use the proposed wording</source>
        <translation>采用建议的措辞</translation>
    </message>
    <message>
        <source>Value arithmetic and sources</source>
        <translation>价值的计算与来源</translation>
    </message>
    <message>
        <source>Value of the tasks in {currency}</source>
        <translation>以 {currency} 计价的任务价值</translation>
    </message>
    <message>
        <source>Verdicts that changed</source>
        <translation>改变的判定</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Wage&apos;s industry</source>
        <translation>工资所属行业</translation>
    </message>
    <message>
        <source>Wage&apos;s period</source>
        <translation>工资的计算周期</translation>
    </message>
    <message>
        <source>Weighted κ of {name} with the experts, on all the marks</source>
        <translation>{name} 与专家的加权 κ，基于全部标注</translation>
    </message>
    <message>
        <source>What are several responses to one task?</source>
        <translation>同一任务的多个回答是什么？</translation>
    </message>
    <message>
        <source>What does {word} mean?</source>
        <translation>{word} 是什么意思？</translation>
    </message>
    <message>
        <source>What goes wrong</source>
        <translation>问题所在</translation>
    </message>
    <message>
        <source>What it can be used for</source>
        <translation>它可以用于什么</translation>
    </message>
    <message>
        <source>What it owes to reading the response</source>
        <translation>阅读回答带来的部分</translation>
    </message>
    <message>
        <source>What limits this finding</source>
        <translation>此结论的局限</translation>
    </message>
    <message>
        <source>What makes the difference: {first} against {second}, {gap} points in all</source>
        <translation>差距从何而来：{first} 对比 {second}，共 {gap} 个百分点</translation>
    </message>
    <message>
        <source>What should change? Optional if you have flagged criteria.</source>
        <translation>需要修改什么？已对标准标疑时可不填。</translation>
    </message>
    <message>
        <source>What should the author or the lead know?</source>
        <translation>需要让作者或负责人了解什么？</translation>
    </message>
    <message>
        <source>What the experts said</source>
        <translation>专家的意见</translation>
    </message>
    <message>
        <source>When audited</source>
        <translation>审计时</translation>
    </message>
    <message>
        <source>Where a file names none</source>
        <translation>用于未写明的文件</translation>
    </message>
    <message>
        <source>Where it differs</source>
        <translation>分歧之处</translation>
    </message>
    <message>
        <source>Where it fails</source>
        <translation>失效之处</translation>
    </message>
    <message>
        <source>Where it gave no verdict, that counts as wrong.</source>
        <translation>它未给出判定之处按答错计。</translation>
    </message>
    <message>
        <source>Where the experts said {level}, it said so too on {n:,} of {all:,}.</source>
        <translation>专家判为{level}的 {all:,} 处中，它有 {n:,} 处给出了相同的答案。</translation>
    </message>
    <message>
        <source>Where they differ</source>
        <translation>差异所在</translation>
    </message>
    <message>
        <source>Whether it is simulated</source>
        <translation>是否为模拟数据</translation>
    </message>
    <message>
        <source>Whether it was blind</source>
        <translation>是否为盲评</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>{name} 是谁？</translation>
    </message>
    <message>
        <source>Who marked? Every figure depends on this.</source>
        <translation>是谁评的？所有数字都取决于此。</translation>
    </message>
    <message>
        <source>Who signed it, and do you trust them?</source>
        <translation>是谁签的名，您信任此人吗？</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <translation>发言者</translation>
    </message>
    <message>
        <source>Why, and what to do</source>
        <translation>原因与对策</translation>
    </message>
    <message>
        <source>Why? Enter saves the note</source>
        <translation>理由是什么？按 Enter 保存备注</translation>
    </message>
    <message>
        <source>Wider than a 95% interval, to allow for five looks.</source>
        <translation>为顾及五次查看，比 95% 区间更宽。</translation>
    </message>
    <message>
        <source>Winning rate, as published</source>
        <translation>胜率（按原发表的方法）</translation>
    </message>
    <message>
        <source>With a mark</source>
        <translation>有标注的</translation>
    </message>
    <message>
        <source>With any answer: give it, and write why</source>
        <translation>配合任一答案键：作答并写下理由</translation>
    </message>
    <message>
        <source>With exceptions</source>
        <translation>有例外</translation>
    </message>
    <message>
        <source>With fewer than {n} tasks, the intervals may be too narrow, and a rare kind of failure may not have come up.</source>
        <translation>任务少于 {n} 个时，区间可能过窄，罕见的失误也可能尚未出现。</translation>
    </message>
    <message>
        <source>With its verdicts on other responses; it should be low</source>
        <translation>把它的判定换给其他回答后所得；应当很低</translation>
    </message>
    <message>
        <source>Withdrawals</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Withdrawn imports and returns</source>
        <translation>已撤回的导入和回传</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>措辞</translation>
    </message>
    <message>
        <source>Yes, and keep the rest as a note</source>
        <translation>是，其余部分留作备注</translation>
    </message>
    <message>
        <source>Yes. Every byte is as it was signed.</source>
        <translation>是。每个字节都与签名时一致。</translation>
    </message>
    <message>
        <source>Yes. Nothing that it rests on has changed.</source>
        <translation>是。它所依据的内容都没有变化。</translation>
    </message>
    <message>
        <source>You have declined this task: {reason}</source>
        <translation>您已谢绝此任务：{reason}</translation>
    </message>
    <message>
        <source>You have taken the task on again.</source>
        <translation>您已重新接下此任务。</translation>
    </message>
    <message>
        <source>collected, but for changed tasks</source>
        <translation>已收取，有改动的任务除外</translation>
    </message>
    <message>
        <source>criterion</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>in {n} domain</source>
        <translation>在 {n} 个领域</translation>
    </message>
    <message>
        <source>in {n} domains</source>
        <translation>在 {n} 个领域</translation>
    </message>
    <message>
        <source>next passage</source>
        <translation>下一段落</translation>
    </message>
    <message>
        <source>on penalties as a whole</source>
        <translation>在全部扣分项上</translation>
    </message>
    <message>
        <source>on rewards as a whole</source>
        <translation>在全部加分项上</translation>
    </message>
    <message>
        <source>on some scales</source>
        <translation>在某些量表上</translation>
    </message>
    <message>
        <source>on the lead&apos;s computer</source>
        <translation>在负责人的电脑上</translation>
    </message>
    <message>
        <source>on {n} criteria</source>
        <translation>在 {n} 条标准上</translation>
    </message>
    <message>
        <source>on {n} criterion</source>
        <translation>在 {n} 条标准上</translation>
    </message>
    <message>
        <source>onemb has no other app to hand {file} to. Save a copy, to open with a program that you trust?</source>
        <translation>没有可用来打开 {file} 的其他程序。要保存一份副本，用您信任的程序打开吗？</translation>
    </message>
    <message>
        <source>penalties total {weight}</source>
        <translation>扣分合计 {weight}</translation>
    </message>
    <message>
        <source>response</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>rewards total {weight}</source>
        <translation>加分合计 {weight}</translation>
    </message>
    <message>
        <source>with any: and write why</source>
        <translation>加答案键：作答并写理由</translation>
    </message>
    <message>
        <source>{done:,} of {all:,} done</source>
        <translation>已完成 {done:,} / {all:,}</translation>
    </message>
    <message>
        <source>{drawn:,} of {frame:,} responses were drawn at random, each with the same chance.</source>
        <translation>从 {frame:,} 份回答中随机抽取了 {drawn:,} 份，每份回答被抽中的机会相同。</translation>
    </message>
    <message>
        <source>{field} is {value} here, but {other} at {place}. Make them agree, or tell the rows apart if they are of different things.</source>
        <translation>{field} 在此处为 {value}，在 {place} 却为 {other}。请保持一致；如果这两行说的不是同一项，请把它们区分开。</translation>
    </message>
    <message>
        <source>{file} is for {name}.</source>
        <translation>{file} 是给 {name} 的。</translation>
    </message>
    <message>
        <source>{judge} has a batch with replies to tasks that have changed.</source>
        <translation>{judge} 的一个批处理中，有些回复对应的任务已有改动。</translation>
    </message>
    <message>
        <source>{judge} is not fit for {uses}.</source>
        <translation>{judge} 不适合用于{uses}。</translation>
    </message>
    <message>
        <source>{judge} stays unsettled for {uses}.</source>
        <translation>{judge} 能否用于{uses}仍无定论。</translation>
    </message>
    <message>
        <source>{models} are level, and {model} costs least.</source>
        <translation>{models} 不相上下，其中 {model} 费用最低。</translation>
    </message>
    <message>
        <source>{models} are level, and {model} costs less.</source>
        <translation>{models} 不相上下，其中 {model} 费用较低。</translation>
    </message>
    <message>
        <source>{models} are level.</source>
        <translation>{models} 不相上下。</translation>
    </message>
    <message>
        <source>{model} is ahead of {others}.</source>
        <translation>{model} 领先于 {others}。</translation>
    </message>
    <message>
        <source>{model} scores highest, but cannot be told apart from {others}.</source>
        <translation>{model} 得分最高，但无法与 {others} 区分。</translation>
    </message>
    <message>
        <source>{n:,} added</source>
        <translation>新增 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} changed</source>
        <translation>更改 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} in the task</source>
        <translation>任务中有 {n:,} 处</translation>
    </message>
    <message>
        <source>{n:,} more in the response</source>
        <translation>回答中另有 {n:,} 处</translation>
    </message>
    <message>
        <source>{n:,} removed</source>
        <translation>移除 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} selected</source>
        <translation>已选 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} unsure</source>
        <translation>{n:,} 条不确定</translation>
    </message>
    <message>
        <source>{names} and {n} more</source>
        <translation>{names} 及另外 {n} 个</translation>
    </message>
    <message>
        <source>{name} declined “{task}”</source>
        <translation>{name} 谢绝了“{task}”</translation>
    </message>
    <message>
        <source>{name} finds the weight wrong</source>
        <translation>{name} 认为权重不合适</translation>
    </message>
    <message>
        <source>{name} has no verdicts yet, so there is nothing to check again.</source>
        <translation>{name} 还没有判定，因此无从复查。</translation>
    </message>
    <message>
        <source>{name} has rulings or hours, which a judge cannot have.</source>
        <translation>{name} 有裁定或工时，而裁判不能有这些。</translation>
    </message>
    <message>
        <source>{name} is not a rater whose marks were all imported.</source>
        <translation>{name} 不是评分全部来自导入的评分人。</translation>
    </message>
    <message>
        <source>{name}, on the response of {model} to “{task}”</source>
        <translation>{name} 评论 {model} 对“{task}”的回答</translation>
    </message>
    <message>
        <source>{name}, run {n}: {answer}</source>
        <translation>{name}，第 {n} 次运行：{answer}</translation>
    </message>
    <message>
        <source>{name}, whom you trust.</source>
        <translation>{name}，您信任此人。</translation>
    </message>
    <message>
        <source>{name}, with packet {n}</source>
        <translation>{name}，随工作包 {n}</translation>
    </message>
    <message>
        <source>{notes} holds notes on {marks}, which is no column of marks.</source>
        <translation>{notes} 是 {marks} 的备注，但后者不是评分列。</translation>
    </message>
    <message>
        <source>{n} criteria whose answers have no order</source>
        <translation>{n} 条答案无顺序的标准</translation>
    </message>
    <message>
        <source>{n} criterion whose answers have no order</source>
        <translation>{n} 条答案无顺序的标准</translation>
    </message>
    <message>
        <source>{n} declined task needs reassigning.</source>
        <translation>有 {n} 个被谢绝的任务需要重新分配。</translation>
    </message>
    <message>
        <source>{n} declined tasks need reassigning.</source>
        <translation>有 {n} 个被谢绝的任务需要重新分配。</translation>
    </message>
    <message>
        <source>{n} drawn task has no expert&apos;s hours.</source>
        <translation>有 {n} 个抽中的任务尚无专家给出的工时。</translation>
    </message>
    <message>
        <source>{n} drawn tasks have no expert&apos;s hours.</source>
        <translation>有 {n} 个抽中的任务尚无专家给出的工时。</translation>
    </message>
    <message>
        <source>{n} estimate of hours</source>
        <translation>{n} 个工时估计</translation>
    </message>
    <message>
        <source>{n} estimates of hours</source>
        <translation>{n} 个工时估计</translation>
    </message>
    <message>
        <source>{n} flagged criteria</source>
        <translation>{n} 条已标疑的标准</translation>
    </message>
    <message>
        <source>{n} flagged criterion</source>
        <translation>{n} 条已标疑的标准</translation>
    </message>
    <message>
        <source>{n} judge</source>
        <translation>{n} 个裁判</translation>
    </message>
    <message>
        <source>{n} judges</source>
        <translation>{n} 个裁判</translation>
    </message>
    <message>
        <source>{n} mark on a scale with no order, which has a κ of its own</source>
        <translation>{n} 条无序量表上的标注，其 κ 单独计算</translation>
    </message>
    <message>
        <source>{n} marks on scales with no order, which have a κ of their own</source>
        <translation>{n} 条无序量表上的标注，其 κ 单独计算</translation>
    </message>
    <message>
        <source>{n} response is deleted too.</source>
        <translation>{n} 份回答也将删除。</translation>
    </message>
    <message>
        <source>{n} response left</source>
        <translation>{n} 份回答未完成</translation>
    </message>
    <message>
        <source>{n} responses are deleted too.</source>
        <translation>{n} 份回答也将删除。</translation>
    </message>
    <message>
        <source>{n} responses left</source>
        <translation>{n} 份回答未完成</translation>
    </message>
    <message>
        <source>{n} ruling is used in place of the marks that it settles.</source>
        <translation>{n} 项裁定取代了它所处理的标注。</translation>
    </message>
    <message>
        <source>{n} rulings are used in place of the marks that they settle.</source>
        <translation>{n} 项裁定取代了它们所处理的标注。</translation>
    </message>
    <message>
        <source>{n} task cannot be deleted.</source>
        <translation>有 {n} 个任务无法删除。</translation>
    </message>
    <message>
        <source>{n} task declined</source>
        <translation>已谢绝 {n} 个任务</translation>
    </message>
    <message>
        <source>{n} tasks cannot be deleted.</source>
        <translation>有 {n} 个任务无法删除。</translation>
    </message>
    <message>
        <source>{n} tasks declined</source>
        <translation>已谢绝 {n} 个任务</translation>
    </message>
    <message>
        <source>{n} unsure mark</source>
        <translation>{n} 条不确定的标注</translation>
    </message>
    <message>
        <source>{n} unsure marks</source>
        <translation>{n} 条不确定的标注</translation>
    </message>
    <message>
        <source>{n} value</source>
        <translation>{n} 个价值</translation>
    </message>
    <message>
        <source>{n} values</source>
        <translation>{n} 个价值</translation>
    </message>
    <message>
        <source>{n} wage</source>
        <translation>{n} 条工资</translation>
    </message>
    <message>
        <source>{n} wages</source>
        <translation>{n} 条工资</translation>
    </message>
    <message>
        <source>{n} weight was assumed. Check it, and type over it if it is wrong. A penalty is negative.</source>
        <translation>有 {n} 个权重是假定的。请核对，如有错误可直接改写。扣分项为负数。</translation>
    </message>
    <message>
        <source>{n} weights were assumed. Check them, and type over any that is wrong. A penalty is negative.</source>
        <translation>有 {n} 个权重是假定的。请核对，如有错误可直接改写。扣分项为负数。</translation>
    </message>
    <message>
        <source>{role}, turn {n:,} of {all:,}</source>
        <translation>{role}，第 {n:,} 轮，共 {all:,} 轮</translation>
    </message>
    <message>
        <source>{setting}: changed after marking had begun ({values}).</source>
        <translation>{setting}：在标注开始后被更改（{values}）。</translation>
    </message>
    <message>
        <source>{shown} of its {all:,} responses</source>
        <translation>{all:,} 份回答中的 {shown} 份</translation>
    </message>
    <message>
        <source>{subject}: {changes}.</source>
        <translation>{subject}：{changes}。</translation>
    </message>
    <message>
        <source>{things}; {n} column unused</source>
        <translation>{things}；{n} 列未使用</translation>
    </message>
    <message>
        <source>{things}; {n} columns unused</source>
        <translation>{things}；{n} 列未使用</translation>
    </message>
    <message>
        <source>{title}: the {n} least alike of {all:,}</source>
        <translation>{title}：{all:,} 项中差别最大的 {n} 项</translation>
    </message>
    <message>
        <source>{wage} a month × 12 ÷ {hours}</source>
        <translation>每月 {wage} × 12 ÷ {hours}</translation>
    </message>
    <message>
        <source>{wage} a year ÷ {hours}</source>
        <translation>每年 {wage} ÷ {hours}</translation>
    </message>
    <message>
        <source>{what}: {n:,}.</source>
        <translation>{what}：{n:,}。</translation>
    </message>
    <message>
        <source>{who}. Complete responses: {n:,}.</source>
        <translation>{who}。已标完的回答：{n:,} 份。</translation>
    </message>
    <message>
        <source>“Responses swapped” is what it would get without reading the response. It should be far lower.</source>
        <translation>“互换回答后”是它不读回答也能得到的数值，应当低得多。</translation>
    </message>
    <message>
        <source>…and {n:,} more, which Review shows.</source>
        <translation>……另有 {n:,} 条，见“审核”。</translation>
    </message>
    <message>
        <source>The share of the experts&apos; noes that it finds</source>
        <translation>专家标为“否”的当中，它检出的比例</translation>
    </message>
    <message>
        <source>$OneMillion-Bench&apos;s tools will score these tasks by their own scheme ({n}): {examples}.</source>
        <translation>$OneMillion-Bench 的工具会按其自身的计分方式为这些任务计分（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>(currency not stated)</source>
        <translation>（未注明币种）</translation>
    </message>
    <message>
        <source>(held out)</source>
        <translation>（留出）</translation>
    </message>
    <message>
        <source>(no range)</source>
        <translation>（无范围）</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>(put away)</source>
        <translation>（已收起）</translation>
    </message>
    <message>
        <source>1.25 × input</source>
        <translation>输入价 × 1.25</translation>
    </message>
    <message>
        <source>A backup&apos;s name must end in .p12 or .pfx, and {file} does not.</source>
        <translation>备份的文件名须以 .p12 或 .pfx 结尾，{file} 不符合。</translation>
    </message>
    <message>
        <source>A batch has {done:,} of {all:,} requests done.</source>
        <translation>一个批处理已完成 {all:,} 条请求中的 {done:,} 条。</translation>
    </message>
    <message>
        <source>A batch is out for {judges}. Its replies are charged for, but are used only if their task is as it was when sent. Collect them on Judges.</source>
        <translation>{judges} 有批处理尚未收回。其回复都会计费，但只有任务与发送时一致才会被采用。请在“裁判”页收取。</translation>
    </message>
    <message>
        <source>A batch never reached the provider, and cost nothing. Its requests: {n:,}.</source>
        <translation>一个批处理未送达服务商，没有产生费用。其请求数：{n:,}。</translation>
    </message>
    <message>
        <source>A batch&apos;s interval is widened to allow for five looks. On all the marks so far, κ is {kappa}.</source>
        <translation>为顾及五次查看，每批的区间已加宽。按目前的全部标注，κ 为 {kappa}。</translation>
    </message>
    <message>
        <source>A few very long tasks that were not drawn could put the true total above its interval.</source>
        <translation>少数耗时极长而未被抽中的任务，可能使真实总额高于区间上限。</translation>
    </message>
    <message>
        <source>A judge may have been shown the experts&apos; marks, which would inflate its agreement with them.</source>
        <translation>裁判模型可能看到过专家的标注，这会抬高它与专家的一致性。</translation>
    </message>
    <message>
        <source>A report counts as trusted if you signed it, or one of these did. Anybody can type any name: only the fingerprint tells signers apart.</source>
        <translation>由您本人或下列签署人签署的报告才算可信。名称谁都可以随意填写，只有指纹才能区分签署人。</translation>
    </message>
    <message>
        <source>A response on which the experts are tied has no score. Rule on the ties, under Team.</source>
        <translation>专家意见各半的回答没有得分。请在“团队”页对这些分歧作出裁定。</translation>
    </message>
    <message>
        <source>A row for each criterion. A negative weight is a penalty.</source>
        <translation>每条标准一行。权重为负即扣分项。</translation>
    </message>
    <message>
        <source>A row for each mark, as a workbook, CSV or Parquet.</source>
        <translation>每个标注一行，可存为工作簿、CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>A row for each model&apos;s response to a task.</source>
        <translation>每个模型对每个任务的回答占一行。</translation>
    </message>
    <message>
        <source>A row for each task, with the question put to the model.</source>
        <translation>每个任务一行，写明向模型提出的问题。</translation>
    </message>
    <message>
        <source>A row for the experts&apos; level, and a column for the judge&apos;s.</source>
        <translation>行是专家给的等级，列是裁判模型给的等级。</translation>
    </message>
    <message>
        <source>A sample of {n:,} in all should give κ to within ±{half}.</source>
        <translation>总共 {n:,} 个的样本应可将 κ 的误差控制在 ±{half} 以内。</translation>
    </message>
    <message>
        <source>A scale has {fewest} to {most} levels, and {value} has {n}.</source>
        <translation>量表须有 {fewest} 至 {most} 级，而{value}有 {n} 级。</translation>
    </message>
    <message>
        <source>A score of {cut} or more is read as yes, and a lower one as no.</source>
        <translation>{cut} 分及以上读作“是”，更低的读作“否”。</translation>
    </message>
    <message>
        <source>A sheet reaches to cell {cell}, which makes more than {n:,} cells. Clear any stray cell far from the table, or save the sheet as CSV.</source>
        <translation>某个工作表延伸到单元格 {cell}，共超过 {n:,} 个单元格。请清除远离表格的零散单元格，或将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>A table of marks does not hold {things}. Export the whole project to keep everything.</source>
        <translation>标注表不包含{things}。导出整个项目才能保留全部内容。</translation>
    </message>
    <message>
        <source>A text or row is longer than {n:,} characters. Shorten it, or look for an unclosed quote.</source>
        <translation>某段文本或某一行超过 {n:,} 个字符。请缩短，或检查是否有未闭合的引号。</translation>
    </message>
    <message>
        <source>A weight of zero changes no score.</source>
        <translation>权重为零，不影响得分。</translation>
    </message>
    <message>
        <source>A workbook with a row for each model, response and task.</source>
        <translation>一个工作簿，每个模型、回答和任务各一行。</translation>
    </message>
    <message>
        <source>A yes or a top level is 100%. It depends on the responses they were given.</source>
        <translation>“是”或最高一级为 100%。它取决于该专家分到的回答。</translation>
    </message>
    <message>
        <source>A | B | Tie</source>
        <translation>A | B | 平局</translation>
    </message>
    <message>
        <source>About {cost}, at half price.</source>
        <translation>按半价约 {cost}。</translation>
    </message>
    <message>
        <source>About {n} marked responses in all should settle it.</source>
        <translation>总共约 {n} 份已标注的回答应可得出定论。</translation>
    </message>
    <message>
        <source>Add from a certificate or report…</source>
        <translation>从证书或报告添加…</translation>
    </message>
    <message>
        <source>Additions and changes that stay, because later work rests on them: {n:,}.</source>
        <translation>因后续工作依赖而保留的新增和改动：{n:,}。</translation>
    </message>
    <message>
        <source>Agreement beyond chance, in which a near miss costs little.</source>
        <translation>超出偶然的一致程度，相近的等级扣得少。</translation>
    </message>
    <message>
        <source>Agreement beyond chance, in which only the very same level counts.</source>
        <translation>超出偶然的一致程度，只有等级完全相同才算一致。</translation>
    </message>
    <message>
        <source>Agreement beyond chance, on the {n:,} that apply and are on the finding&apos;s scales</source>
        <translation>超出偶然的一致程度，基于适用且属于结论所用量表的 {n:,} 项</translation>
    </message>
    <message>
        <source>Ahead if it measurably beats the model ranked below it, and Cannot tell if their gap may be chance. This is decided by their differences task by task, not by whether their intervals overlap.</source>
        <translation>若可测出它胜过排在其后的模型，则为“领先”；若差距可能出于偶然，则为“无法区分”。这取决于两者逐个任务的差值，而非区间是否重叠。</translation>
    </message>
    <message>
        <source>All of it is already done or out with enough experts. Raise the overlap to add more, or reassign a packet&apos;s unfinished work.</source>
        <translation>这些工作都已完成，或已分给足够多的专家。可提高重叠数，或重新分配某个工作包未完成的工作。</translation>
    </message>
    <message>
        <source>All of these marks are on held-out tasks.</source>
        <translation>这些标注都在留出任务上。</translation>
    </message>
    <message>
        <source>All of this but the judge&apos;s own words is sent with every call, and adds to its cost.</source>
        <translation>除裁判自己的话以外，这些内容每次调用都会发送，并增加费用。</translation>
    </message>
    <message>
        <source>All that is sent</source>
        <translation>发送的全部内容</translation>
    </message>
    <message>
        <source>All {n:,}</source>
        <translation>全部 {n:,} 个</translation>
    </message>
    <message>
        <source>Allow “not applicable” everywhere</source>
        <translation>全部允许“不适用”</translation>
    </message>
    <message>
        <source>Allow “not applicable”, which leaves the criterion out of that response&apos;s score</source>
        <translation>允许“不适用”：该标准将不计入那个回答的得分</translation>
    </message>
    <message>
        <source>Also for its subsets that have a rate of their own ({n:,} of its tasks)</source>
        <translation>同时用于已有自己费率的子集（其中 {n:,} 个任务）</translation>
    </message>
    <message>
        <source>An address is saved in the project, so it can hold no password, and no query but api-version.</source>
        <translation>地址会保存在项目中，因此不能包含密码，也不能包含 api-version 以外的查询参数。</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>An example needs some of the response.</source>
        <translation>示例需要包含一部分回答。</translation>
    </message>
    <message>
        <source>Any sheet</source>
        <translation>任一工作表</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>应用于</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Are the marks on a scale?</source>
        <translation>这些标注使用量表吗？</translation>
    </message>
    <message>
        <source>As set</source>
        <translation>设定值</translation>
    </message>
    <message>
        <source>Ask its issuer for a renewed one.</source>
        <translation>请向颁发者申请续期。</translation>
    </message>
    <message>
        <source>Ask the audit lead whether the next batch is needed.</source>
        <translation>请询问审计负责人是否需要下一批。</translation>
    </message>
    <message>
        <source>Asking the provider</source>
        <translation>正在询问服务商</translation>
    </message>
    <message>
        <source>Audit workbook</source>
        <translation>审计工作簿</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Back up your identity</source>
        <translation>备份签名身份</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Backing up your identity</source>
        <translation>正在备份签名身份</translation>
    </message>
    <message>
        <source>Backups and settings are kept there. Make it writable, or name another folder in ONEMB_HOME.</source>
        <translation>备份和设置保存在此处。请使其可写，或在 ONEMB_HOME 中指定其他文件夹。</translation>
    </message>
    <message>
        <source>Batch {batch} of {batches}: marking criteria is settled for {settled}, and not for {unsettled}.</source>
        <translation>第 {batch} 批（共 {batches} 批）：就逐条标注而言，{settled} 已有定论，{unsettled} 尚无定论。</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批处理</translation>
    </message>
    <message>
        <source>Batches of {judge}</source>
        <translation>{judge} 的批处理</translation>
    </message>
    <message>
        <source>Batches…</source>
        <translation>批处理…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>改坏</translation>
    </message>
    <message>
        <source>But of {n:,} responses by {model} it passes {judge:,}, and the experts {experts:,}.</source>
        <translation>但在 {model} 的 {n:,} 份回答中，它判 {judge:,} 份及格，专家判 {experts:,} 份及格。</translation>
    </message>
    <message>
        <source>By either side</source>
        <translation>任一方</translation>
    </message>
    <message>
        <source>By the experts alone</source>
        <translation>仅专家</translation>
    </message>
    <message>
        <source>By the judge alone</source>
        <translation>仅裁判模型</translation>
    </message>
    <message>
        <source>By weighted κ or, on a named scale, by exact κ.</source>
        <translation>依据加权 κ；无序量表则依据精确 κ。</translation>
    </message>
    <message>
        <source>Cache write</source>
        <translation>缓存写入</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Certificates and reports</source>
        <translation>证书和报告</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Check its name and its permissions.</source>
        <translation>请检查文件名和权限。</translation>
    </message>
    <message>
        <source>Check the encoding of each of these {n} files</source>
        <translation>请逐一核对这 {n} 个文件的编码</translation>
    </message>
    <message>
        <source>Check the encoding of {file}</source>
        <translation>请核对 {file} 的编码</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>检查本机</translation>
    </message>
    <message>
        <source>Check this computer…</source>
        <translation>检查本机…</translation>
    </message>
    <message>
        <source>Checked again, its scores differ from the experts&apos; by {gap} points.</source>
        <translation>复查时，它的得分与专家相差 {gap} 个百分点。</translation>
    </message>
    <message>
        <source>Checking this computer</source>
        <translation>正在检查本机</translation>
    </message>
    <message>
        <source>Choices that mark none of the criteria were passed over: {names}.</source>
        <translation>已跳过不对应任何标准的选项：{names}。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Choose the project…</source>
        <translation>选择项目…</translation>
    </message>
    <message>
        <source>Choose the replies for {judge}</source>
        <translation>选择 {judge} 的回复</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Collect the results</source>
        <translation>收取结果</translation>
    </message>
    <message>
        <source>Comments on responses name the model. Marks that you make on those responses afterwards are not blind.</source>
        <translation>对回答的评论会显示模型名称。此后您对这些回答所作的标注不再是盲评。</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Correct the files and save them, then:</source>
        <translation>更正并保存文件，然后：</translation>
    </message>
    <message>
        <source>Cost a response</source>
        <translation>每份回答的费用</translation>
    </message>
    <message>
        <source>Cost at worst</source>
        <translation>最高费用</translation>
    </message>
    <message>
        <source>Counting the incomplete responses would change who leads.</source>
        <translation>计入未完成的回答后，领先者会改变。</translation>
    </message>
    <message>
        <source>Counting the incomplete responses would reverse the order of these two.</source>
        <translation>计入未完成的回答后，这两者的名次会颠倒。</translation>
    </message>
    <message>
        <source>Credit, shared</source>
        <translation>共同项给分</translation>
    </message>
    <message>
        <source>Criteria on named scales are left out.</source>
        <translation>未计入使用无序量表的标准。</translation>
    </message>
    <message>
        <source>Criteria with no answer count as no, or as the lowest level, on every response that was begun.</source>
        <translation>在每个已开始标注的回答中，没有答案的标准按“否”或最低一级计。</translation>
    </message>
    <message>
        <source>Criterion {n} changed from {old} to {new}. Ctrl+Z undoes it.</source>
        <translation>标准 {n} 已从“{old}”改为“{new}”。按 Ctrl+Z 撤销。</translation>
    </message>
    <message>
        <source>Current marks</source>
        <translation>当前标注</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Decide…</source>
        <translation>作出决定…</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Do not rely on its figures. Export the whole project, and import that file as a new project, which takes every mark from the log.</source>
        <translation>请勿依赖其中的数字。请导出整个项目，再把导出的文件导入为新项目，所有标注都会按日志重建。</translation>
    </message>
    <message>
        <source>Do not use it where it fails, whatever more marks would show.</source>
        <translation>无论更多标注显示什么，都不要在它失效之处使用它。</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>Each call fills in the words in double braces.</source>
        <translation>每次调用都会填入双花括号中的内容。</translation>
    </message>
    <message>
        <source>Each level needs a label of 1 to {n} characters.</source>
        <translation>每一级都需要一个 1 至 {n} 个字符的标签。</translation>
    </message>
    <message>
        <source>Each of the labels needs one physician&apos;s id, in the same order.</source>
        <translation>每个标签都需要一个医生编号，且顺序一致。</translation>
    </message>
    <message>
        <source>Each row is a task of its own, so the report will say that its intervals assume independent rows.</source>
        <translation>每一行自成一个任务，因此报告会注明其区间假定各行相互独立。</translation>
    </message>
    <message>
        <source>Each row of a file counts as a task of its own. The intervals assume independent rows, and are too narrow if rows share a task.</source>
        <translation>某个文件的每一行各算作一个任务。区间假定各行相互独立；若多行属于同一任务，区间就会偏窄。</translation>
    </message>
    <message>
        <source>Each version that is measured is a look at the held-out tasks, and the report counts the looks.</source>
        <translation>每衡量一个版本就是查看一次留出任务，报告会写明次数。</translation>
    </message>
    <message>
        <source>Earlier blind mark</source>
        <translation>先前的盲评标注</translation>
    </message>
    <message>
        <source>Earned by {name} in {currency}</source>
        <translation>{name} 赚得的 {currency}</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Endnotes</source>
        <translation>尾注</translation>
    </message>
    <message>
        <source>Every model&apos;s score reaches the pass mark.</source>
        <translation>每个模型的得分都达到及格线。</translation>
    </message>
    <message>
        <source>Everything is in order.</source>
        <translation>一切正常。</translation>
    </message>
    <message>
        <source>Everything, with its history, as JSON Lines.</source>
        <translation>全部内容及其历史，存为 JSON Lines。</translation>
    </message>
    <message>
        <source>Exact κ</source>
        <translation>精确 κ</translation>
    </message>
    <message>
        <source>Exact κ of {name} on {scale}</source>
        <translation>{name} 在 {scale} 上的精确 κ</translation>
    </message>
    <message>
        <source>Experts ↓  Judge →</source>
        <translation>专家 ↓  裁判模型 →</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Extend it only for a use that is not settled: marking more makes a false pass a little likelier.</source>
        <translation>仅在某项用途尚无定论时才扩充样本：继续标注会使误判为达标的可能略有增加。</translation>
    </message>
    <message>
        <source>F, W and D change a flag, a comment and a decline. Undo again to undo the last mark.</source>
        <translation>标疑、评论和谢绝请用 F、W、D 修改。再按一次撤销则撤销上一条标注。</translation>
    </message>
    <message>
        <source>Fewest hours</source>
        <translation>最少工时</translation>
    </message>
    <message>
        <source>Fields that go back to what they were: {n:,}.</source>
        <translation>恢复原值的字段：{n:,}。</translation>
    </message>
    <message>
        <source>Files by {model}</source>
        <translation>{model} 的文件</translation>
    </message>
    <message>
        <source>Files in no model&apos;s folder were left out ({n:,}): {names}.</source>
        <translation>不在任何模型文件夹中的文件未导入（{n:,}）：{names}。</translation>
    </message>
    <message>
        <source>Files that it names were not found in its folder ({n:,}): {names}. Add them, and import it again.</source>
        <translation>其中提到的一些文件在其文件夹中找不到（{n:,}）：{names}。请补上后再次导入。</translation>
    </message>
    <message>
        <source>Files that onemb cannot open go as they are, and may name their author ({n:,}): {examples}.</source>
        <translation>onemb 打不开的文件会原样发出，其中可能含有作者信息（{n:,}）：{examples}。</translation>
    </message>
    <message>
        <source>Fill in the sheets you need, and keep their first rows.</source>
        <translation>只需填写用得到的工作表，并保留其首行。</translation>
    </message>
    <message>
        <source>Fit the width</source>
        <translation>适合宽度</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>改对</translation>
    </message>
    <message>
        <source>Folders that are named for no task were left out ({n:,}): {names}.</source>
        <translation>名称不对应任何任务的文件夹未导入（{n:,}）：{names}。</translation>
    </message>
    <message>
        <source>Folders with no files were left out ({n:,}): {names}.</source>
        <translation>没有文件的文件夹未导入（{n:,}）：{names}。</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>页脚</translation>
    </message>
    <message>
        <source>Footnotes</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>For marking criteria: {judges}.</source>
        <translation>可用于逐条标注：{judges}。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>不再信任</translation>
    </message>
    <message>
        <source>Forget {name}? Their reports will no longer count as trusted.</source>
        <translation>不再信任 {name}？其报告将不再算作可信。</translation>
    </message>
    <message>
        <source>Forget {name}…</source>
        <translation>不再信任 {name}…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>不再信任…</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Free some space, or backups may fail.</source>
        <translation>请释放一些空间，否则备份可能失败。</translation>
    </message>
    <message>
        <source>From the price list of {date}. Check them against the provider&apos;s.</source>
        <translation>取自 {date} 的价目表。请与服务商的价格核对。</translation>
    </message>
    <message>
        <source>Give a scale or a cut, not both: a cut turns scores into yes and no.</source>
        <translation>量表和分数线只能给一个：分数线会把分数变成“是”和“否”。</translation>
    </message>
    <message>
        <source>Give each task a short id, and use it on every sheet.</source>
        <translation>为每个任务取一个简短编号，并在各工作表中一致使用。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Give up on those that are out…</source>
        <translation>放弃尚未收回的批处理…</translation>
    </message>
    <message>
        <source>Go to Rulings</source>
        <translation>前往裁定</translation>
    </message>
    <message>
        <source>Go to Value</source>
        <translation>前往价值</translation>
    </message>
    <message>
        <source>Go to the next question</source>
        <translation>前往下一个问题</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Guidance and examples</source>
        <translation>指导说明和示例</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>页眉</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Held-out tasks</source>
        <translation>留出任务</translation>
    </message>
    <message>
        <source>Hide the experts&apos; names</source>
        <translation>隐去专家姓名</translation>
    </message>
    <message>
        <source>Hours are at this project&apos;s measured pace of {n} seconds a mark, and 5 minutes an estimate.</source>
        <translation>工时按本项目实测的每个标注 {n} 秒、每个估计 5 分钟计算。</translation>
    </message>
    <message>
        <source>Hours of analysis</source>
        <translation>分析工时</translation>
    </message>
    <message>
        <source>Hours of checking</source>
        <translation>核对工时</translation>
    </message>
    <message>
        <source>Hours of research</source>
        <translation>调研工时</translation>
    </message>
    <message>
        <source>Hours of work</source>
        <translation>工时</translation>
    </message>
    <message>
        <source>Hours of writing</source>
        <translation>撰写工时</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>How long each task would take an expert.</source>
        <translation>专家完成每个任务所需的时间。</translation>
    </message>
    <message>
        <source>How well the judge finds each level that is in use, from 0 to 1.</source>
        <translation>裁判模型识别各个用到的等级的能力，从 0 到 1。</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>签名身份</translation>
    </message>
    <message>
        <source>If it is damaged, `onemb restore` lists the backups.</source>
        <translation>如已损坏，可用 `onemb restore` 列出备份。</translation>
    </message>
    <message>
        <source>If this is a fault, make its weight negative.</source>
        <translation>如果这是缺陷，请把权重改为负数。</translation>
    </message>
    <message>
        <source>Ignore other experts&apos; work</source>
        <translation>不计其他专家的工作</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入时间</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>Improve the judge with guidance on what each level means.</source>
        <translation>请为各等级的含义添加指导说明，以改进裁判。</translation>
    </message>
    <message>
        <source>Improve…</source>
        <translation>改进…</translation>
    </message>
    <message>
        <source>In a score every domain counts equally, however many tasks it has.</source>
        <translation>计算得分时各领域权重相同，与其任务数量无关。</translation>
    </message>
    <message>
        <source>In column {name}, marks such as {word} were not turned round as pass and fail were: on a penalty, yes or 1 means that the fault is present. If they mean a pass, write them as pass and fail.</source>
        <translation>列 {name} 中 {word} 之类的标注没有像 pass 和 fail 那样反转：在扣分项上，“是”或 1 表示存在该问题。如果它们表示通过，请写成 pass 和 fail。</translation>
    </message>
    <message>
        <source>In tokens. Of files that do not fit, a judge is sent the best parts. Other text is never cut.</source>
        <translation>以 token 计。放不下的文件只把最相关的部分发给裁判；其他文本从不截断。</translation>
    </message>
    <message>
        <source>Include the prompts and responses</source>
        <translation>包含题目和回答</translation>
    </message>
    <message>
        <source>Install Noto Sans CJK. On Debian and Ubuntu the package is fonts-noto-cjk.</source>
        <translation>请安装 Noto Sans CJK。在 Debian 和 Ubuntu 上，软件包名为 fonts-noto-cjk。</translation>
    </message>
    <message>
        <source>It broke more than it fixed.</source>
        <translation>改坏的比改对的多。</translation>
    </message>
    <message>
        <source>It came back unmarked: the return was saved before any work was done.</source>
        <translation>它未经标注就被发回：保存回传文件时还没有做任何工作。</translation>
    </message>
    <message>
        <source>It cannot be read in this encoding. Choose another.</source>
        <translation>无法按此编码读取。请另选一种。</translation>
    </message>
    <message>
        <source>It caught {caught:,} of the experts&apos; {all:,} yes/no penalties.</source>
        <translation>专家标出的 {all:,} 个是/否扣分项中，它发现了 {caught:,} 个。</translation>
    </message>
    <message>
        <source>It covers {tasks} and {responses}.</source>
        <translation>涵盖 {tasks}和 {responses}。</translation>
    </message>
    <message>
        <source>It did worse when checked again.</source>
        <translation>它在复查时表现变差。</translation>
    </message>
    <message>
        <source>It does not say how far its ratings go, so these scales are assumed: {examples}.</source>
        <translation>文件没有说明评级的上限，因此假定使用这些量表：{examples}。</translation>
    </message>
    <message>
        <source>It fails in {domains}.</source>
        <translation>它在 {domains} 中失效。</translation>
    </message>
    <message>
        <source>It fails on {n} criteria.</source>
        <translation>它在 {n} 条标准上失效。</translation>
    </message>
    <message>
        <source>It fails on {n} criterion.</source>
        <translation>它在 {n} 条标准上失效。</translation>
    </message>
    <message>
        <source>It gave no usable verdict on {n:,}.</source>
        <translation>有 {n:,} 条没有可用的判定。</translation>
    </message>
    <message>
        <source>It gave the same answer every time.</source>
        <translation>它每次给出的答案都一样。</translation>
    </message>
    <message>
        <source>It gives an expert&apos;s answer {n} times out of {all}.</source>
        <translation>在 {all} 次中，它有 {n} 次与专家的答案相同。</translation>
    </message>
    <message>
        <source>It gives pass or fail on criteria with no weight ({n}): {examples}. If any is a penalty, import the rubric first or with it, or a pass will mean that the fault is present.</source>
        <translation>它对没有权重的标准给出了通过或不通过（{n}）：{examples}。如果其中有扣分项，请先导入或同时导入评分细则，否则“通过”将表示存在该问题。</translation>
    </message>
    <message>
        <source>It grades responses against the criteria of a rubric, in place of experts.</source>
        <translation>它代替专家，按评分细则的各条标准给回答评分。</translation>
    </message>
    <message>
        <source>It has few tasks, or few marks at different levels, so the intervals may be too narrow.</source>
        <translation>任务较少，或不同等级的标注较少，区间可能偏窄。</translation>
    </message>
    <message>
        <source>It has got worse since it was audited.</source>
        <translation>自审计以来，它已变差。</translation>
    </message>
    <message>
        <source>It has hidden text, which stands in [[double brackets]].</source>
        <translation>文档含有隐藏文字，以 [[双方括号]] 标出。</translation>
    </message>
    <message>
        <source>It has more than {n:,} rows. Split it into smaller files.</source>
        <translation>文件超过 {n:,} 行。请拆分成较小的文件。</translation>
    </message>
    <message>
        <source>It has no author. Somebody other than its reviewer must take it up: Switch… changes who is working.</source>
        <translation>它没有作者。须由审核人以外的人接手：用“切换…”更换当前工作的人。</translation>
    </message>
    <message>
        <source>It has tracked changes, which stand as {{+inserted+}} and [-deleted-].</source>
        <translation>文档含有修订，以 {{+插入+}} 和 [-删除-] 标出。</translation>
    </message>
    <message>
        <source>It holds both experts&apos; and judges&apos; marks. $OneMillion-Bench&apos;s grader shows the judge any experts&apos; marks that a file has, so their agreement may be inflated.</source>
        <translation>文件同时含有专家和裁判的判定。$OneMillion-Bench 的评分程序会把文件中已有的专家判定展示给裁判，因此两者的一致性可能偏高。</translation>
    </message>
    <message>
        <source>It is called a penalty, so it was made negative.</source>
        <translation>它被称为扣分项，因此取负值。</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Download or save it again.</source>
        <translation>文件已损坏或不完整。请重新下载或保存。</translation>
    </message>
    <message>
        <source>It is larger than {size:,} MB. Split it into smaller files.</source>
        <translation>文件大于 {size:,} MB。请拆分成较小的文件。</translation>
    </message>
    <message>
        <source>It is locked, or refuses onemb.</source>
        <translation>它已锁定，或拒绝 onemb 访问。</translation>
    </message>
    <message>
        <source>It is marked in five batches of {hours} hours, and you can stop after any that settles the finding.</source>
        <translation>样本分五批标注，每批 {hours} 小时，任何一批得出定论后即可停止。</translation>
    </message>
    <message>
        <source>It is no better than a judge that never reads the response.</source>
        <translation>它并不比从不阅读回答的裁判更好。</translation>
    </message>
    <message>
        <source>It is not a text file in {encoding}. If it is text, choose its encoding, such as UTF-16LE.</source>
        <translation>这不是 {encoding} 编码的文本文件。如果它是文本，请选择它的编码，例如 UTF-16LE。</translation>
    </message>
    <message>
        <source>It is sent pictures and scanned pages</source>
        <translation>会收到图片和扫描页</translation>
    </message>
    <message>
        <source>It is the majority of {columns}. If it settles their ties, make it the ruling.</source>
        <translation>它是 {columns} 的多数意见。如果它解决了他们的平局，请把它设为裁定。</translation>
    </message>
    <message>
        <source>It keeps a secret and gives it back.</source>
        <translation>可以正常保存和读取密钥。</translation>
    </message>
    <message>
        <source>It meets the bar on the clear cases only.</source>
        <translation>它只在明确的情形下达到门槛。</translation>
    </message>
    <message>
        <source>It meets the bar, except {places}.</source>
        <translation>它达到门槛，但{places}除外。</translation>
    </message>
    <message>
        <source>It misses penalties that were caught before.</source>
        <translation>它漏掉了之前能发现的扣分项。</translation>
    </message>
    <message>
        <source>It names no criterion, so each task gets one called {name}.</source>
        <translation>文件未注明标准，因此每个任务设一条名为{name}的标准。</translation>
    </message>
    <message>
        <source>It names no model, so the model is called {name}.</source>
        <translation>文件未注明模型，因此模型记为{name}。</translation>
    </message>
    <message>
        <source>It needs marks on yes/no criteria.</source>
        <translation>需要是/否标准上的标注。</translation>
    </message>
    <message>
        <source>It needs responses with every criterion marked, in at least {n} tasks.</source>
        <translation>需要至少 {n} 个任务中有全部标准都已标注的回答。</translation>
    </message>
    <message>
        <source>It passes {judge:,}, and the experts {experts:,}.</source>
        <translation>它判 {judge:,} 个及格，专家判 {experts:,} 个及格。</translation>
    </message>
    <message>
        <source>It replaces your present identity. Earlier reports still verify.</source>
        <translation>它将替换您当前的签名身份。以前的报告仍可通过验证。</translation>
    </message>
    <message>
        <source>It rests on few marks for {model} ({n}), so it may be chance.</source>
        <translation>{model} 的标注很少（{n} 个），因此结果可能出于偶然。</translation>
    </message>
    <message>
        <source>It seems to ask two things. Split it, so that each has its own answer.</source>
        <translation>它似乎问了两件事。请拆开，让每件事各有答案。</translation>
    </message>
    <message>
        <source>It seems to name which prompt was tried, so each counts as a model.</source>
        <translation>这一列似乎标明试用了哪种提示词，因此每种各算作一个模型。</translation>
    </message>
    <message>
        <source>It shows {n} clear lead between models (over {points} points).</source>
        <translation>它显示模型之间有 {n} 项明显的领先（超过 {points} 个百分点）。</translation>
    </message>
    <message>
        <source>It shows {n} clear leads between models (over {points} points).</source>
        <translation>它显示模型之间有 {n} 项明显的领先（超过 {points} 个百分点）。</translation>
    </message>
    <message>
        <source>It unpacks to more than {size:,} MB. Split it into smaller files.</source>
        <translation>文件解压后超过 {size:,} MB。请拆分成较小的文件。</translation>
    </message>
    <message>
        <source>It was exported by a newer onemb. Update onemb to import it.</source>
        <translation>它由更新版本的 onemb 导出。请更新 onemb 后再导入。</translation>
    </message>
    <message>
        <source>It was fit for this when it was audited. {reason}</source>
        <translation>审计时它适合此用途。{reason}</translation>
    </message>
    <message>
        <source>It was not asked, since ONEMB_PASSPHRASE is set.</source>
        <translation>已设置 ONEMB_PASSPHRASE，因此未访问密钥环。</translation>
    </message>
    <message>
        <source>It was not tried on {n:,} marks, and may have broken some of those.</source>
        <translation>还有 {n:,} 条标注没有试过，其中可能有被改坏的。</translation>
    </message>
    <message>
        <source>Its last marks could not be recovered. Earlier ones were: check where you left off.</source>
        <translation>其最后的标注未能恢复，较早的标注已恢复。请检查上次停下的位置。</translation>
    </message>
    <message>
        <source>Its last seconds of work could not be recovered. Keep the earlier file if you have it: it has the rest.</source>
        <translation>其最后几秒的工作未能恢复。如果先前的文件还在，请保留它：其余的工作都在其中。</translation>
    </message>
    <message>
        <source>Its marks differ from the experts&apos; by {levels} levels on average.</source>
        <translation>它的标注与专家平均相差 {levels} 个等级。</translation>
    </message>
    <message>
        <source>Its model has changed, and not every version is shown to be fit.</source>
        <translation>它的模型已改变，且并非每个版本都已证实可用。</translation>
    </message>
    <message>
        <source>Its rows are those under {name}. If they are a selection, no figure will hold for the whole.</source>
        <translation>各行取自 {name}。如果它们只是挑选出的一部分，任何数字都不能代表整体。</translation>
    </message>
    <message>
        <source>Its rows match no other file&apos;s. To import a corrected copy later, withdraw this import first.</source>
        <translation>其各行不与其他文件的行对应。日后如需导入更正后的副本，请先撤回本次导入。</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Judge them again…</source>
        <translation>重新判定…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep this file, and restore a backup: from the start screen, or with `onemb restore`.</source>
        <translation>请保留此文件，并在起始页或用 `onemb restore` 恢复备份。</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Label Studio names people by number in one kind of export and by email in the other, so these may be here under both ({n}): {examples}. If so, keep to one export, or their marks count twice.</source>
        <translation>Label Studio 在一种导出中用编号称呼标注者，在另一种中用电子邮件，因此这些人可能以两个名字出现（{n}）：{examples}。若是如此，请只保留一种导出，否则其标注会被计算两次。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Leave the scale empty for yes and no, or write 1 to 5, No &lt; Partly &lt; Yes, or Formal | Friendly.</source>
        <translation>是/否标准的 scale 留空；否则写 1 to 5、否 &lt; 部分 &lt; 是，或 正式 | 亲切。</translation>
    </message>
    <message>
        <source>Left out ({cause}): {n:,}.</source>
        <translation>未写入（{cause}）：{n:,}。</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>LibreOffice calculated {n} formula that had no saved value.</source>
        <translation>有 {n} 个公式未保存结果，已由 LibreOffice 计算。</translation>
    </message>
    <message>
        <source>LibreOffice calculated {n} formulas that had no saved value.</source>
        <translation>有 {n} 个公式未保存结果，已由 LibreOffice 计算。</translation>
    </message>
    <message>
        <source>LibreOffice could not draw this file&apos;s pages.</source>
        <translation>LibreOffice 无法绘制此文件的页面。</translation>
    </message>
    <message>
        <source>LibreOffice drew these pages. They lack comments, speaker&apos;s notes and what is hidden.</source>
        <translation>这些页面由 LibreOffice 绘制，不含批注、演讲者备注和隐藏内容。</translation>
    </message>
    <message>
        <source>LibreOffice is calculating…</source>
        <translation>LibreOffice 正在计算…</translation>
    </message>
    <message>
        <source>LibreOffice is drawing the pages…</source>
        <translation>LibreOffice 正在绘制页面…</translation>
    </message>
    <message>
        <source>Line {line} has bytes that are not {encoding}. Choose the file&apos;s encoding, or save it as UTF-8.</source>
        <translation>第 {line} 行含有不属于 {encoding} 的字节。请选择文件的编码，或将其另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Line {line} reads {text}. If that is garbled, choose another encoding.</source>
        <translation>第 {line} 行读作 {text}。如果是乱码，请另选一种编码。</translation>
    </message>
    <message>
        <source>Lines are missing or have been added, or the file is cut short.</source>
        <translation>有行缺失或被添加，或者文件不完整。</translation>
    </message>
    <message>
        <source>List the levels from the lowest credit to the highest.</source>
        <translation>请按给分从低到高列出各级。</translation>
    </message>
    <message>
        <source>Looking for passages…</source>
        <translation>正在查找段落…</translation>
    </message>
    <message>
        <source>Macro-F1 of {name}, on yes/no criteria</source>
        <translation>{name} 在是/否标准上的宏平均 F1</translation>
    </message>
    <message>
        <source>Macro-F1, yes/no</source>
        <translation>宏平均 F1（是/否）</translation>
    </message>
    <message>
        <source>Make it an example…</source>
        <translation>用作示例…</translation>
    </message>
    <message>
        <source>Mark or ruling</source>
        <translation>标注还是裁定</translation>
    </message>
    <message>
        <source>Mark some responses first.</source>
        <translation>请先标注一些回答。</translation>
    </message>
    <message>
        <source>Marked criteria got another scale, so their earlier marks are kept but not counted ({n}): {examples}.</source>
        <translation>已标注的标准换了量表，此前的标注会保留但不计入（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Marked criteria that had no weight are now penalties ({n}): {examples}. On these, yes or pass now means that the fault is present. If the marks meant otherwise, withdraw their import and import them again.</source>
        <translation>原先没有权重且已有标注的标准现在成了扣分项（{n}）：{examples}。在这些项上，“是”或“通过”现在表示存在该问题。如果标注的本意并非如此，请撤回那次导入，再重新导入。</translation>
    </message>
    <message>
        <source>Marks in {file} that differ from its log: {n:,}.</source>
        <translation>{file} 中有 {n:,} 条标注与日志不一致。</translation>
    </message>
    <message>
        <source>Marks on criteria of weight 0 say neither yes nor no, and were passed over ({n}).</source>
        <translation>权重为 0 的标准上的判定无法区分是与否，已跳过（{n}）。</translation>
    </message>
    <message>
        <source>Marks on criteria with a new wording or scale stop counting, and those need marking again: {n:,}.</source>
        <translation>措辞或量表有变的标准，其标注不再计入，需要重新标注：{n:,}。</translation>
    </message>
    <message>
        <source>Marks on responses that the file lacks were passed over ({n}).</source>
        <translation>已跳过文件中缺少对应回答的判定（{n}）。</translation>
    </message>
    <message>
        <source>Marks on {scale}</source>
        <translation>{scale} 上的标注</translation>
    </message>
    <message>
        <source>Marks: as on Scores</source>
        <translation>标注：与“得分”页相同</translation>
    </message>
    <message>
        <source>Mean credit</source>
        <translation>平均给分</translation>
    </message>
    <message>
        <source>Measure on the held-out tasks…</source>
        <translation>在留出任务上衡量…</translation>
    </message>
    <message>
        <source>Measure {judge}</source>
        <translation>衡量 {judge}</translation>
    </message>
    <message>
        <source>Meets the bar</source>
        <translation>达到门槛</translation>
    </message>
    <message>
        <source>Met it when checked again</source>
        <translation>复查时达到门槛</translation>
    </message>
    <message>
        <source>Model by model it is {ends}; more marks could show one to be too far off.</source>
        <translation>逐个模型看为 {ends}；更多标注可能显示其中某个偏差过大。</translation>
    </message>
    <message>
        <source>Most hours</source>
        <translation>最多工时</translation>
    </message>
    <message>
        <source>N/A</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>已命名的区域</translation>
    </message>
    <message>
        <source>Named scales stay out of scores, so no response can be scored.</source>
        <translation>无序量表不计入得分，因此无法给任何回答评分。</translation>
    </message>
    <message>
        <source>Needed for costs and budgets.</source>
        <translation>计算费用和预算时需要。</translation>
    </message>
    <message>
        <source>Nested rubrics were written as a flat list that gives the same scores ({n}): {examples}.</source>
        <translation>多层评分标准已写成得分相同的单层列表（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>下一个文件</translation>
    </message>
    <message>
        <source>Next, give the tasks both hours and a rate.</source>
        <translation>下一步：为任务填写工时并选择费率。</translation>
    </message>
    <message>
        <source>Next, mark the {n} response left in the sample, or assign it.</source>
        <translation>下一步：标注或分配样本中剩余的 {n} 份回答。</translation>
    </message>
    <message>
        <source>Next, mark the {n} response that no expert has finished, or assign it.</source>
        <translation>下一步：标注或分配尚无专家标完的 {n} 份回答。</translation>
    </message>
    <message>
        <source>Next, mark the {n} responses left in the sample, or assign them.</source>
        <translation>下一步：标注或分配样本中剩余的 {n} 份回答。</translation>
    </message>
    <message>
        <source>Next, mark the {n} responses that no expert has finished, or assign them.</source>
        <translation>下一步：标注或分配尚无专家标完的 {n} 份回答。</translation>
    </message>
    <message>
        <source>Next, merge the return of the {n} packet that is still out.</source>
        <translation>下一步：合并尚未收回的 {n} 个工作包的回传文件。</translation>
    </message>
    <message>
        <source>Next, merge the returns of the {n} packets that are still out.</source>
        <translation>下一步：合并尚未收回的 {n} 个工作包的回传文件。</translation>
    </message>
    <message>
        <source>Next, read the totals, or value more tasks: {valued:,} of {all:,} have a value.</source>
        <translation>下一步：查看总额，或为更多任务估值（{all:,} 个中已有 {valued:,} 个）。</translation>
    </message>
    <message>
        <source>Next, read the totals, then export the workbook or sign a report.</source>
        <translation>下一步：查看总额，然后导出工作簿或签署报告。</translation>
    </message>
    <message>
        <source>Next, review {n} task: only approved tasks can be marked.</source>
        <translation>下一步：审核 {n} 个任务。只有已批准的任务才能标注。</translation>
    </message>
    <message>
        <source>Next, review {n} tasks: only approved tasks can be marked.</source>
        <translation>下一步：审核 {n} 个任务。只有已批准的任务才能标注。</translation>
    </message>
    <message>
        <source>Next, rule on the {n} mark that is tied or unsure.</source>
        <translation>下一步：裁定 {n} 条平票或不确定的标注。</translation>
    </message>
    <message>
        <source>Next, rule on the {n} marks that are tied or unsure.</source>
        <translation>下一步：裁定 {n} 条平票或不确定的标注。</translation>
    </message>
    <message>
        <source>Next, under Review: {move}</source>
        <translation>下一步，在“审核”中：{move}</translation>
    </message>
    <message>
        <source>No &lt; Partly &lt; Yes</source>
        <translation>否 &lt; 部分 &lt; 是</translation>
    </message>
    <message>
        <source>No criterion was marked by two experts, so nothing shows how far experts agree.</source>
        <translation>没有任何标准由两位专家标注，因此无法得知专家之间的一致程度。</translation>
    </message>
    <message>
        <source>No encoding is called {name}. Usual ones are utf-8, utf-16, gb18030 and windows-1252.</source>
        <translation>没有名为 {name} 的编码。常用的有 utf-8、utf-16、gb18030 和 windows-1252。</translation>
    </message>
    <message>
        <source>No expert has marked anything yet.</source>
        <translation>尚无专家做过标注。</translation>
    </message>
    <message>
        <source>No font has Chinese, so reports print codes in its place.</source>
        <translation>没有包含中文的字体，报告中的中文将印为字符编码。</translation>
    </message>
    <message>
        <source>No judge has marked anything that an expert has, so there is nothing to compare yet. If that is a surprise, check that tasks, models and criteria are named alike.</source>
        <translation>裁判与专家没有评过任何相同的内容，因此还无从比较。如果这出乎意料，请检查任务、模型和评分标准的名称是否一致。</translation>
    </message>
    <message>
        <source>No longer in the project, and so no longer chosen: {names}.</source>
        <translation>以下各项已不在项目中，因此不再选中：{names}。</translation>
    </message>
    <message>
        <source>No mark, note or expert&apos;s name is sent.</source>
        <translation>不会发送任何标注、备注或专家姓名。</translation>
    </message>
    <message>
        <source>No mark: skip the cell</source>
        <translation>无标注：跳过该单元格</translation>
    </message>
    <message>
        <source>No model&apos;s score reaches the pass mark.</source>
        <translation>没有模型的得分达到及格线。</translation>
    </message>
    <message>
        <source>No other expert has marked the same criteria blind.</source>
        <translation>没有其他专家盲评过相同的标准。</translation>
    </message>
    <message>
        <source>No packet owes any work.</source>
        <translation>没有工作包尚有未完成的工作。</translation>
    </message>
    <message>
        <source>No remembered signer has the name or fingerprint {who}.</source>
        <translation>已记住的签署人中，没有名称或指纹为 {who} 的。</translation>
    </message>
    <message>
        <source>No reply there answers a request of {name}. Check the judge, the project and the file.</source>
        <translation>其中没有针对 {name} 的请求的回复。请核对裁判、项目和文件。</translation>
    </message>
    <message>
        <source>No request for changes is waiting for an answer.</source>
        <translation>没有待答复的修改要求。</translation>
    </message>
    <message>
        <source>No response has an answer on every criterion.</source>
        <translation>没有哪个回答的每条标准都有答案。</translation>
    </message>
    <message>
        <source>No response is marked throughout by both the experts and the judge.</source>
        <translation>没有哪个回答由专家和裁判模型双方全部标完。</translation>
    </message>
    <message>
        <source>No rubric here has a positive weight that counts.</source>
        <translation>这里的评分标准都没有可计入的正权重。</translation>
    </message>
    <message>
        <source>No signer can be taken from {file}. {reason}</source>
        <translation>无法从 {file} 取得签署人。{reason}</translation>
    </message>
    <message>
        <source>No table has a column {name}. There are: {names}.</source>
        <translation>没有表格含有{name}列。现有的列：{names}。</translation>
    </message>
    <message>
        <source>No table has a criterion {name} that lacks a scale.</source>
        <translation>没有哪个表格含有尚无量表的标准{name}。</translation>
    </message>
    <message>
        <source>No table is called {name}. There are: {names}.</source>
        <translation>没有名为 {name} 的表格。现有：{names}。</translation>
    </message>
    <message>
        <source>No task has both a prompt and the text of its criteria, so nothing was written.</source>
        <translation>没有任务同时具备题目和标准文字，因此未写出任何内容。</translation>
    </message>
    <message>
        <source>No text file is called {name}. There are: {names}.</source>
        <translation>没有名为 {name} 的文本文件。现有：{names}。</translation>
    </message>
    <message>
        <source>No two experts have marked the same response blind.</source>
        <translation>尚无两位专家盲评过同一份回答。</translation>
    </message>
    <message>
        <source>No work has been assigned yet.</source>
        <translation>还没有分配任何工作。</translation>
    </message>
    <message>
        <source>Nobody is called. The file holds the tasks, the responses and the criteria, so guard it as you do them.</source>
        <translation>不会调用任何模型。文件包含任务、回答和标准，请同样妥善保管。</translation>
    </message>
    <message>
        <source>None of that is in the random sample. Assign from all responses instead.</source>
        <translation>这些都不在随机样本中。请改从全部回答中分配。</translation>
    </message>
    <message>
        <source>Not Chinese</source>
        <translation>非中文</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Not applicable, where that is allowed</source>
        <translation>不适用（在允许时）</translation>
    </message>
    <message>
        <source>Not blind, having been made after seeing a verdict or a colleague&apos;s mark: {counts}. Scores use them, and the agreement figures do not.</source>
        <translation>非盲（在看过判定或同事的标注之后做出）：{counts}。得分使用它们，一致性数字不使用。</translation>
    </message>
    <message>
        <source>Not qualified</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Not replies to this judge&apos;s requests, and so left out: {n:,}.</source>
        <translation>不是该裁判请求的回复，已略过：{n:,}。</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未审核</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>不计分</translation>
    </message>
    <message>
        <source>Not sent: {what}. Files ({n:,}): {names}.</source>
        <translation>未发送：{what}。文件（{n:,}）：{names}。</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>尚无定论</translation>
    </message>
    <message>
        <source>Not settled yet for any use.</source>
        <translation>任何用途都尚无定论。</translation>
    </message>
    <message>
        <source>Not used: {names}</source>
        <translation>未使用：{names}</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Nothing can be imported until this is put right.</source>
        <translation>更正之前无法导入。</translation>
    </message>
    <message>
        <source>Nothing has been imported.</source>
        <translation>还没有导入任何内容。</translation>
    </message>
    <message>
        <source>Nothing has come back yet.</source>
        <translation>还没有任何回传。</translation>
    </message>
    <message>
        <source>Nothing is saved until you choose Import.</source>
        <translation>点击“导入”之前不会保存任何内容。</translation>
    </message>
    <message>
        <source>Nothing is still expected from that packet.</source>
        <translation>该工作包没有仍待完成的工作。</translation>
    </message>
    <message>
        <source>Nothing needs a ruling.</source>
        <translation>没有需要裁定的内容。</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>Nothing was imported, because several tables give the same ids different marks.</source>
        <translation>未导入任何内容，因为多个表格对相同的编号给出了不同的标注。</translation>
    </message>
    <message>
        <source>Nothing was imported, because several tables mark the same things and name no model.</source>
        <translation>未导入任何内容，因为多个表格标注了相同的内容，却没有写明模型。</translation>
    </message>
    <message>
        <source>Nothing was imported, because some columns or words need explaining.</source>
        <translation>未导入任何内容，因为有些列或用词需要说明。</translation>
    </message>
    <message>
        <source>Nothing was marked. This criterion&apos;s keys are {keys}.</source>
        <translation>未作标注。此标准的按键是 {keys}。</translation>
    </message>
    <message>
        <source>Nothing was merged. Leave these out, or get them again:</source>
        <translation>未合并任何内容。请去掉以下文件，或重新获取：</translation>
    </message>
    <message>
        <source>Now send this file to {lead}, by e-mail or on a stick. onemb sends nothing.</source>
        <translation>现在请通过电子邮件或 U 盘把此文件交给{lead}。onemb 不会自行发送。</translation>
    </message>
    <message>
        <source>Now, call by call</source>
        <translation>立即逐条调用</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Number of the repeat</source>
        <translation>第几次重复</translation>
    </message>
    <message>
        <source>Number of the response</source>
        <translation>第几份回答</translation>
    </message>
    <message>
        <source>Of all their yes and no marks. It depends on the responses they were given.</source>
        <translation>占其全部“是”“否”标注的比例，取决于所分到的回答。</translation>
    </message>
    <message>
        <source>Of its responses with a mark on some penalty.</source>
        <translation>在有扣分项标注的回答中。</translation>
    </message>
    <message>
        <source>Of the fixed, it was given the answers as examples for {n:,}.</source>
        <translation>改对的当中，有 {n:,} 条的答案已作为示例提供给它。</translation>
    </message>
    <message>
        <source>Of the penalties marked on its responses.</source>
        <translation>在其回答上已标注的扣分项中。</translation>
    </message>
    <message>
        <source>Of the responses on which it applies and is marked.</source>
        <translation>在该项适用且已标注的回答中。</translation>
    </message>
    <message>
        <source>Of {tasks} screened, {easy:,} are passed by every model, and on {hard:,} every model scores under {low}%.</source>
        <translation>在筛查过的 {tasks}中，{easy:,} 个是所有模型都及格的，{hard:,} 个是所有模型的得分都低于 {low}% 的。</translation>
    </message>
    <message>
        <source>On Hours, type how long each task would take a senior professional, from scratch and without AI.</source>
        <translation>在“工时”页，填写资深专业人士不借助 AI 从头完成每个任务所需的时间。</translation>
    </message>
    <message>
        <source>On Hours, type how long each task would take.</source>
        <translation>在“工时”页填写每个任务所需的时间。</translation>
    </message>
    <message>
        <source>On a penalty, yes means that the fault is present.</source>
        <translation>对扣分项而言，“是”表示存在此问题。</translation>
    </message>
    <message>
        <source>On a penalty, “pass” and “met” are read as: the fault is present.</source>
        <translation>扣分项上的“pass”和“met”理解为：存在此问题。</translation>
    </message>
    <message>
        <source>On a penalty, “pass” and “met” are read as: the fault was avoided.</source>
        <translation>扣分项上的“pass”和“met”理解为：无此问题。</translation>
    </message>
    <message>
        <source>On a scale, only the very same level matches. Allow for that in the share that passes.</source>
        <translation>在量表上，只有等级完全相同才算答对。设定通过比例时请考虑这一点。</translation>
    </message>
    <message>
        <source>On an ordered scale a near miss costs little. On a named one, only the very same level counts.</source>
        <translation>有序量表上，相近的等级扣得少；无序量表上，只有等级完全相同才算一致。</translation>
    </message>
    <message>
        <source>On each scale</source>
        <translation>各量表</translation>
    </message>
    <message>
        <source>On last blind marks, with 95% intervals. Rulings and judges play no part. An expert who differs from the others may be the one who is right.</source>
        <translation>基于最后一次盲评标注，附 95% 区间。裁定和裁判模型均不计入。与他人意见不同的专家也可能是对的。</translation>
    </message>
    <message>
        <source>On the held-out tasks</source>
        <translation>在留出任务上</translation>
    </message>
    <message>
        <source>On the marked responses the experts put {ahead} {points} points ahead of {behind}.</source>
        <translation>在已标注的回答上，专家让 {ahead} 领先 {behind} {points} 个百分点。</translation>
    </message>
    <message>
        <source>On the scale {scale} by itself, it falls short: κ {kappa}.</source>
        <translation>单看量表 {scale}，它未达标：κ 为 {kappa}。</translation>
    </message>
    <message>
        <source>On the scale {scale}, where only the very same level counts.</source>
        <translation>在量表 {scale} 上，只有等级完全相同才算一致。</translation>
    </message>
    <message>
        <source>On the yes/no criteria alone</source>
        <translation>仅是/否标准</translation>
    </message>
    <message>
        <source>On whether a criterion applies, over {n:,} marks</source>
        <translation>关于标准是否适用，基于 {n:,} 条标注</translation>
    </message>
    <message>
        <source>On which criterion?</source>
        <translation>依据哪条标准？</translation>
    </message>
    <message>
        <source>On {criterion}, {rater}&apos;s mark</source>
        <translation>{rater} 对 {criterion} 的标注</translation>
    </message>
    <message>
        <source>On {responses} it makes the experts&apos; decision {n} times in 100; κ is {kappa}, against a bar of {bar}.</source>
        <translation>在 {responses}上，每 100 次中它有 {n} 次与专家的决定相同；κ 为 {kappa}，门槛为 {bar}。</translation>
    </message>
    <message>
        <source>On {responses} its scores differ from the experts&apos; by {gap} points; ±{allowed} are allowed.</source>
        <translation>在 {responses}上，它的得分与专家相差 {gap} 个百分点；允许 ±{allowed}。</translation>
    </message>
    <message>
        <source>Once you have read colleagues&apos; marks on a response, your own later marks on it are not blind, and are left out of the agreement figures. Your rulings still count.</source>
        <translation>看过同事对某份回答的标注后，您此后对它的标注不再是盲评，不计入一致性指标。您的裁定仍然计入。</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>Only a disputed task can be rejected. Ask for changes first.</source>
        <translation>只有存在争议的任务才能否决。请先要求修改。</translation>
    </message>
    <message>
        <source>Only approved tasks can be drawn, and none with a response is approved yet.</source>
        <translation>只能从已批准的任务中抽样，而有回答的任务均未获批准。</translation>
    </message>
    <message>
        <source>Only one column can be {role}, but these are: {names}.</source>
        <translation>只能有一列作为 {role}，但现有：{names}。</translation>
    </message>
    <message>
        <source>Only the criteria under this one are marked.</source>
        <translation>只标注它下面的标准。</translation>
    </message>
    <message>
        <source>Only the task&apos;s author can answer a request for changes.</source>
        <translation>只有任务的作者才能答复修改要求。</translation>
    </message>
    <message>
        <source>Only the top score reaches the pass mark.</source>
        <translation>只有最高的得分达到及格线。</translation>
    </message>
    <message>
        <source>Only value the tasks</source>
        <translation>只为任务估值</translation>
    </message>
    <message>
        <source>Open another packet…</source>
        <translation>打开其他工作包…</translation>
    </message>
    <message>
        <source>Open in its own app</source>
        <translation>用默认程序打开</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open the packet</source>
        <translation>打开工作包</translation>
    </message>
    <message>
        <source>Opening the packet</source>
        <translation>正在打开工作包</translation>
    </message>
    <message>
        <source>Opening {file}</source>
        <translation>正在打开 {file}</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Optional; for encryption</source>
        <translation>可选；用于加密</translation>
    </message>
    <message>
        <source>Optional; year-month-day</source>
        <translation>可选；年-月-日</translation>
    </message>
    <message>
        <source>Or count as yes from this score up</source>
        <translation>或从此分数起算作“是”</translation>
    </message>
    <message>
        <source>Other items that are numbered alike</source>
        <translation>编号相同的另一批条目</translation>
    </message>
    <message>
        <source>Other tasks are not marked, drawn or assigned. Their marks still count.</source>
        <translation>其他任务不参与标注、抽样和分配，已有标注仍然计入。</translation>
    </message>
    <message>
        <source>Others&apos; credit</source>
        <translation>他人给分</translation>
    </message>
    <message>
        <source>Others&apos; yes</source>
        <translation>他人的“是”</translation>
    </message>
    <message>
        <source>Otherwise anybody who has finished a response, or has it in a packet, counts.</source>
        <translation>否则，已完成某回答或其工作包中含有该回答的任何人都计入。</translation>
    </message>
    <message>
        <source>Otherwise experts and judges have it only on the criteria that allow it.</source>
        <translation>否则，专家和裁判模型只能在允许的标准上选它。</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>未收回</translation>
    </message>
    <message>
        <source>Outline of headings, pages or sheets</source>
        <translation>标题、页面或工作表的大纲</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>工作包</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>工作包</translation>
    </message>
    <message>
        <source>Packets that have gone out keep the old rubric. Marks on reworded or removed criteria will not count.</source>
        <translation>已发出的工作包仍保留旧的评分标准。对已改写或已删除标准的标注将不计入。</translation>
    </message>
    <message>
        <source>Page one is always there. A section with no data is left out.</source>
        <translation>首页始终保留。没有数据的章节会略去。</translation>
    </message>
    <message>
        <source>Page {n:,} of {all:,}</source>
        <translation>第 {n:,} 页，共 {all:,} 页</translation>
    </message>
    <message>
        <source>Page {n}</source>
        <translation>第 {n} 页</translation>
    </message>
    <message>
        <source>Page {n} of {total}</source>
        <translation>第 {n} 页，共 {total} 页</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Part returned</source>
        <translation>部分回传</translation>
    </message>
    <message>
        <source>Passed over, as read or judged before: {n:,}.</source>
        <translation>此前已读取或已判定，已略过：{n:,}。</translation>
    </message>
    <message>
        <source>Past imports…</source>
        <translation>导入记录…</translation>
    </message>
    <message>
        <source>Per million tokens.</source>
        <translation>每百万 token。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pictures and scans need a judge that sees pictures.</source>
        <translation>图片和扫描件需要能看图的裁判。</translation>
    </message>
    <message>
        <source>Please return it by {date}.</source>
        <translation>请在 {date} 前发回。</translation>
    </message>
    <message>
        <source>Pooled F1, yes/no</source>
        <translation>合并 F1（是/否）</translation>
    </message>
    <message>
        <source>Poor &lt; Fair &lt; Good &lt; Excellent</source>
        <translation>差 &lt; 中 &lt; 良 &lt; 优</translation>
    </message>
    <message>
        <source>Present passphrase</source>
        <translation>当前密码</translation>
    </message>
    <message>
        <source>Press Y for yes, N for no and U for unsure; ? shows every key.</source>
        <translation>按 Y 表示是，N 表示否，U 表示不确定；按 ? 查看全部按键。</translation>
    </message>
    <message>
        <source>Preview, page {n} of {total}</source>
        <translation>预览：第 {n} 页，共 {total} 页</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>上一个文件</translation>
    </message>
    <message>
        <source>Printed header and footer of {name}</source>
        <translation>{name} 的打印页眉和页脚</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems and conflicts</source>
        <translation>问题与冲突</translation>
    </message>
    <message>
        <source>ProfBench defines it for yes and no alone.</source>
        <translation>ProfBench 只对是/否定义了该指标。</translation>
    </message>
    <message>
        <source>Prompts and rubrics, in the layout that its tools read.</source>
        <translation>题目和评分标准，采用其工具可读的格式。</translation>
    </message>
    <message>
        <source>Prompts over {n:,} tokens cost more than is counted.</source>
        <translation>提示词超过 {n:,} 个 token 时，实际费用高于所计。</translation>
    </message>
    <message>
        <source>Put &lt; between levels that have an order, lowest first, and | between labels that have none.</source>
        <translation>有顺序的等级从低到高用 &lt; 分隔，没有顺序的标签用 | 分隔。</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Qualified</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Quoted for criterion {n}.</source>
        <translation>已引用到标准 {n}。</translation>
    </message>
    <message>
        <source>Read as {format}: {files}</source>
        <translation>按{format}读取：{files}</translation>
    </message>
    <message>
        <source>Read it beside the response…</source>
        <translation>对照回答阅读…</translation>
    </message>
    <message>
        <source>Read replies from files…</source>
        <translation>从文件读取回复…</translation>
    </message>
    <message>
        <source>Read the errors, change the wording, and try it.</source>
        <translation>阅读错误，修改措辞，然后试运行。</translation>
    </message>
    <message>
        <source>Read the finding</source>
        <translation>查看结论</translation>
    </message>
    <message>
        <source>Read them all</source>
        <translation>全部查看</translation>
    </message>
    <message>
        <source>Read them anyway</source>
        <translation>仍然查看</translation>
    </message>
    <message>
        <source>Read those…</source>
        <translation>查看那些…</translation>
    </message>
    <message>
        <source>Reading the certificate</source>
        <translation>正在读取证书</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Reading the replies</source>
        <translation>正在读取回复</translation>
    </message>
    <message>
        <source>Reassign unfinished work…</source>
        <translation>重新分配未完成的工作…</translation>
    </message>
    <message>
        <source>Reassign what {name} has not finished</source>
        <translation>重新分配 {name} 未完成的工作</translation>
    </message>
    <message>
        <source>Records in {file} that refer to something missing: {n:,}.</source>
        <translation>{file} 中有 {n:,} 条记录所引用的内容已缺失。</translation>
    </message>
    <message>
        <source>Redone: {what}.</source>
        <translation>已重做：{what}。</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>否决</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已否决</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>否决…</translation>
    </message>
    <message>
        <source>Remembered from an earlier file with these columns.</source>
        <translation>沿用此前具有相同列的文件的设定。</translation>
    </message>
    <message>
        <source>Removed with it: {things}.</source>
        <translation>一并移除：{things}。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename the judge</source>
        <translation>重命名裁判</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Replace the experts&apos; names with pseudonyms</source>
        <translation>用化名替换专家姓名</translation>
    </message>
    <message>
        <source>Replies read: {n:,}</source>
        <translation>已读取回复：{n:,}</translation>
    </message>
    <message>
        <source>Reports can print English and Chinese.</source>
        <translation>报告可以印出英文和中文。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Requests in {file} that have no reply yet: {n:,}.</source>
        <translation>{file} 中尚无回复的请求：{n:,} 条。</translation>
    </message>
    <message>
        <source>Response&apos;s cost</source>
        <translation>回答的成本</translation>
    </message>
    <message>
        <source>Responses that begin with a model&apos;s thinking, and are sent with it: {n:,}.</source>
        <translation>以模型的思考过程开头、将连同思考一起发送的回答：{n:,} 份。</translation>
    </message>
    <message>
        <source>Responses that end like a file&apos;s name, and name no file, are kept as text ({n:,}): {names}.</source>
        <translation>结尾像文件名但找不到对应文件的回答，按文本保留（{n:,}）：{names}。</translation>
    </message>
    <message>
        <source>Responses that name their own model are not blind ({n:,}): {examples}.</source>
        <translation>提到自身模型名称的回答不是盲的（{n:,}）：{examples}。</translation>
    </message>
    <message>
        <source>Responses whose answers the project holds: only {n:,}.</source>
        <translation>项目中已有答案的回答只有 {n:,} 个。</translation>
    </message>
    <message>
        <source>Restore an identity</source>
        <translation>恢复签名身份</translation>
    </message>
    <message>
        <source>Restore an identity…</source>
        <translation>恢复签名身份…</translation>
    </message>
    <message>
        <source>Return files</source>
        <translation>回传文件</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>回传</translation>
    </message>
    <message>
        <source>Returns and packets</source>
        <translation>回传文件和工作包</translation>
    </message>
    <message>
        <source>Review: {stage}</source>
        <translation>审核：{stage}</translation>
    </message>
    <message>
        <source>Revised</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Right before, and now without a verdict: {n:,}.</source>
        <translation>此前正确、现在没有判定：{n:,} 条。</translation>
    </message>
    <message>
        <source>Row {n}: {problem}</source>
        <translation>第 {n} 行：{problem}</translation>
    </message>
    <message>
        <source>Rows merged across the whole table were passed over: {names}.</source>
        <translation>已跳过横跨整个表格合并的行：{names}。</translation>
    </message>
    <message>
        <source>Rows of totals were passed over, at line {lines}.</source>
        <translation>已跳过合计行：第 {lines} 行。</translation>
    </message>
    <message>
        <source>Rows with the same ids count as one, at lines {lines}. If they are different items, give each its own id.</source>
        <translation>编号相同的行算作一行：第 {lines} 行。如果它们是不同的条目，请分别编号。</translation>
    </message>
    <message>
        <source>Rule:</source>
        <translation>裁定：</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>已裁定</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Rulings differ</source>
        <translation>裁定不一致</translation>
    </message>
    <message>
        <source>Run as a batch: half price, and ready within a day</source>
        <translation>以批处理运行：半价，一天内完成</translation>
    </message>
    <message>
        <source>Run them as a batch, and then have onemb read the replies. Until then, leave the rubrics as they are.</source>
        <translation>请以批处理运行它们，再让 onemb 读取回复。在此之前请勿修改评分细则。</translation>
    </message>
    <message>
        <source>Running again takes up only what is left.</source>
        <translation>再次运行只会处理剩下的部分。</translation>
    </message>
    <message>
        <source>SHA-256 of all it is sent</source>
        <translation>所发全部内容的 SHA-256</translation>
    </message>
    <message>
        <source>Same answer</source>
        <translation>答案相同</translation>
    </message>
    <message>
        <source>Same level</source>
        <translation>等级相同</translation>
    </message>
    <message>
        <source>Save a blank workbook</source>
        <translation>保存空白工作簿</translation>
    </message>
    <message>
        <source>Save a blank workbook…</source>
        <translation>保存空白工作簿…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save it without them</source>
        <translation>不含这些，仍然保存</translation>
    </message>
    <message>
        <source>Save return file</source>
        <translation>保存回传文件</translation>
    </message>
    <message>
        <source>Save return file…</source>
        <translation>保存回传文件…</translation>
    </message>
    <message>
        <source>Save the packets…</source>
        <translation>保存工作包…</translation>
    </message>
    <message>
        <source>Save the requests</source>
        <translation>保存请求</translation>
    </message>
    <message>
        <source>Save without trying</source>
        <translation>保存但不试运行</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saving the return file</source>
        <translation>正在保存回传文件</translation>
    </message>
    <message>
        <source>Say whose marks these are…</source>
        <translation>说明这些标注来自谁…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>量表</translation>
    </message>
    <message>
        <source>Scale of {name}</source>
        <translation>{name}的量表</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>量表…</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>情景</translation>
    </message>
    <message>
        <source>Scenario in {currency}, from the lowest to the highest hours</source>
        <translation>{currency} 情景：从最低工时到最高工时</translation>
    </message>
    <message>
        <source>Scenario: lowest to highest hours</source>
        <translation>情景：最低至最高工时</translation>
    </message>
    <message>
        <source>Scenario: with 25th to 75th percentile wage</source>
        <translation>情景：加上第 25 至 75 百分位工资</translation>
    </message>
    <message>
        <source>Score, %</source>
        <translation>得分（%）</translation>
    </message>
    <message>
        <source>Scores and values</source>
        <translation>得分与价值</translation>
    </message>
    <message>
        <source>Scores by {judge} can be reported as they stand</source>
        <translation>{judge} 的得分可以直接报告</translation>
    </message>
    <message>
        <source>Scores by {judge} cannot be reported as they stand</source>
        <translation>{judge} 的得分不能直接报告</translation>
    </message>
    <message>
        <source>Scoring scheme</source>
        <translation>计分方式</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>See the plan…</source>
        <translation>查看方案…</translation>
    </message>
    <message>
        <source>Send each expert the packet and the note that bear their name.</source>
        <translation>请把以各专家姓名命名的工作包和说明发给本人。</translation>
    </message>
    <message>
        <source>Send the drawn tasks to experts…</source>
        <translation>把抽中的任务发给专家…</translation>
    </message>
    <message>
        <source>Send the revision</source>
        <translation>提交修改稿</translation>
    </message>
    <message>
        <source>Send the revision…</source>
        <translation>提交修改稿…</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>发出</translation>
    </message>
    <message>
        <source>Sent {time}. A provider takes up to a day, and keeps the results for about a month.</source>
        <translation>发送于 {time}。服务商最多需要一天，结果约保留一个月。</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Settled at batch {batch} of {batches}, on the {tasks} marked by then.</source>
        <translation>在第 {batch} 批（共 {batches} 批）得出定论，依据的是当时已标注的 {tasks}。</translation>
    </message>
    <message>
        <source>Several remembered signers match {who}. Give the whole fingerprint.</source>
        <translation>有多位已记住的签署人与 {who} 匹配。请给出完整的指纹。</translation>
    </message>
    <message>
        <source>Shared marks</source>
        <translation>共同标注</translation>
    </message>
    <message>
        <source>Shares run from 0 to 1, and intervals are 95%. An empty cell is unknown, and never zero.</source>
        <translation>比例取值 0 到 1，区间为 95%。空单元格表示未知，绝不是零。</translation>
    </message>
    <message>
        <source>Sharing out the work</source>
        <translation>正在分配工作</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Show everyone&apos;s figures</source>
        <translation>显示所有人的数字</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Show the comments</source>
        <translation>显示评论</translation>
    </message>
    <message>
        <source>Show the marks, here and from now on</source>
        <translation>显示标注，之后不再询问</translation>
    </message>
    <message>
        <source>Show the source, or the formulas</source>
        <translation>显示源文本或公式</translation>
    </message>
    <message>
        <source>Show the tasks to review</source>
        <translation>显示待审核的任务</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>Show this one</source>
        <translation>展示此例</translation>
    </message>
    <message>
        <source>Show those put away ({n})</source>
        <translation>显示已收起的（{n}）</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>展示</translation>
    </message>
    <message>
        <source>Shown to each expert in their packet</source>
        <translation>显示在每位专家的工作包中</translation>
    </message>
    <message>
        <source>Signed {time} UTC, by the signer&apos;s own clock, which proves nothing. It has no timestamp.</source>
        <translation>签署于 {time} UTC，依据签署人自己的时钟，不能作为证明。没有时间戳。</translation>
    </message>
    <message>
        <source>Signers you trust</source>
        <translation>信任的签署人</translation>
    </message>
    <message>
        <source>Signers you trust…</source>
        <translation>信任的签署人…</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Slide {name}</source>
        <translation>幻灯片 {name}</translation>
    </message>
    <message>
        <source>Slide {name} (hidden)</source>
        <translation>幻灯片 {name}（已隐藏）</translation>
    </message>
    <message>
        <source>So few tasks can rank the models wrongly by chance, and the subset cannot be drawn again.</source>
        <translation>任务这么少，可能因偶然因素排错模型的名次，而且子集不能重新抽取。</translation>
    </message>
    <message>
        <source>So few tasks would leave out some of the {n} domains, and the subset cannot be drawn again.</source>
        <translation>任务这么少，会漏掉 {n} 个领域中的一部分，而且子集不能重新抽取。</translation>
    </message>
    <message>
        <source>Software&apos;s suggestions</source>
        <translation>软件的建议</translation>
    </message>
    <message>
        <source>Software, not a person, suggested the hours behind {share} ({tasks}).</source>
        <translation>{share}（{tasks}）的工时由软件建议，并非由人估计。</translation>
    </message>
    <message>
        <source>Some answers would match by luck, above all where most answers are the same. So the judge is held to κ (kappa), its agreement beyond chance: 0 is no better than guessing, and 1 is perfect. The brackets give the range in which the true figure probably lies, and all of that range must reach the bar.</source>
        <translation>有些答案会碰巧相同，多数答案都一样时尤其如此。因此用 κ（kappa）来衡量裁判，即扣除随机因素后的一致性：0 表示不比随机猜测好，1 表示完全一致。括号内是真实值很可能所在的范围，整个范围都必须达到门槛。</translation>
    </message>
    <message>
        <source>Some criteria are penalties, such as {name}. What does “pass” or “met” mean on those?</source>
        <translation>有些标准是扣分项，例如{name}。在这些标准上，“pass”或“met”是什么意思？</translation>
    </message>
    <message>
        <source>Some drawn tasks have no expert&apos;s hours yet.</source>
        <translation>部分抽中的任务还没有专家给出的工时。</translation>
    </message>
    <message>
        <source>Some of its verdicts are by a version that is not known to meet the bar.</source>
        <translation>它的部分判定出自一个不知是否达到门槛的版本。</translation>
    </message>
    <message>
        <source>Some of your marks or hours are not saved yet, so the return file would not hold them.</source>
        <translation>您的部分标注或工时尚未保存，回传文件将不包含它们。</translation>
    </message>
    <message>
        <source>Some results are still to come.</source>
        <translation>部分结果尚未完成。</translation>
    </message>
    <message>
        <source>Some rows are missing, or do not fit together.</source>
        <translation>有些行缺失，或彼此不一致。</translation>
    </message>
    <message>
        <source>Some work is not in a return file yet.</source>
        <translation>有些工作尚未存入回传文件。</translation>
    </message>
    <message>
        <source>Source of the wage</source>
        <translation>工资来源</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Stand by it</source>
        <translation>坚持原稿</translation>
    </message>
    <message>
        <source>Stand by it…</source>
        <translation>坚持原稿…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新设定</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Statistics of {judge}</source>
        <translation>{judge} 的统计数字</translation>
    </message>
    <message>
        <source>Still to answer</source>
        <translation>尚待回答</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <translation>仍然错误</translation>
    </message>
    <message>
        <source>Stop the batch</source>
        <translation>停止批处理</translation>
    </message>
    <message>
        <source>Stop the batch…</source>
        <translation>停止批处理…</translation>
    </message>
    <message>
        <source>Storing the verdicts</source>
        <translation>正在保存判定</translation>
    </message>
    <message>
        <source>Strict κ counts these as wrong</source>
        <translation>严格 κ 把这些算作错误</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>子集</translation>
    </message>
    <message>
        <source>Such as 4, or 0.5</source>
        <translation>例如 4 或 0.5</translation>
    </message>
    <message>
        <source>Suggested hours come from tasks with similar wording. Accepting one does not make it an estimate.</source>
        <translation>建议工时来自措辞相近的任务。接受建议并不会使它成为专家的估计。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Swapped</source>
        <translation>互换回答</translation>
    </message>
    <message>
        <source>System keyring</source>
        <translation>系统密钥环</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Take back the suggestion</source>
        <translation>撤回该建议</translation>
    </message>
    <message>
        <source>Take back {n} suggestions</source>
        <translation>撤回 {n} 条建议</translation>
    </message>
    <message>
        <source>Take it up…</source>
        <translation>认领…</translation>
    </message>
    <message>
        <source>Task id</source>
        <translation>任务编号</translation>
    </message>
    <message>
        <source>Task&apos;s attachments</source>
        <translation>任务的附件</translation>
    </message>
    <message>
        <source>Task&apos;s value</source>
        <translation>任务的价值</translation>
    </message>
    <message>
        <source>Task: {file}</source>
        <translation>任务：{file}</translation>
    </message>
    <message>
        <source>Tasks assessed that have a value in this currency.</source>
        <translation>已评估且以此币种计价的任务。</translation>
    </message>
    <message>
        <source>Tasks estimated</source>
        <translation>已估计的任务</translation>
    </message>
    <message>
        <source>Tasks estimated, as of the last merge.</source>
        <translation>截至上次合并已估计的任务。</translation>
    </message>
    <message>
        <source>Tasks for $OneMillion-Bench</source>
        <translation>供 $OneMillion-Bench 使用的任务</translation>
    </message>
    <message>
        <source>Tasks passed, %</source>
        <translation>通过的任务（%）</translation>
    </message>
    <message>
        <source>Tasks to draw</source>
        <translation>抽取的任务数</translation>
    </message>
    <message>
        <source>Tasks with a response that has an answer on every criterion.</source>
        <translation>至少有一个回答在每条标准上都有答案的任务。</translation>
    </message>
    <message>
        <source>Tasks with no criteria were written, but cannot be graded ({n}): {examples}.</source>
        <translation>没有标准的任务已写出，但无法评分（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Tasks with no prompt, or with a criterion that has no text, were left out ({n}): {examples}.</source>
        <translation>已略去没有题目或有标准缺少文字的任务（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Tau: how alike two rankings are. 1 is the same order, and −1 the reverse.</source>
        <translation>Tau：两个排名的相似程度。1 表示顺序相同，−1 表示完全相反。</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Tell them the passphrase by another route.</source>
        <translation>请通过其他途径告知密码。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Text in a right-to-left script, such as Arabic or Hebrew, is printed with its letters in reverse order.</source>
        <translation>阿拉伯文、希伯来文等从右向左书写的文字，其字母会以相反的顺序印出。</translation>
    </message>
    <message>
        <source>Text runs off the edge of {n} page.</source>
        <translation>有 {n} 页的文字超出了页面边缘。</translation>
    </message>
    <message>
        <source>Text runs off the edge of {n} pages.</source>
        <translation>有 {n} 页的文字超出了页面边缘。</translation>
    </message>
    <message>
        <source>That assumes that hours vary by {share}% of their mean, as few are estimated yet.</source>
        <translation>由于已估计的任务很少，这里假定工时的波动为其平均值的 {share}%。</translation>
    </message>
    <message>
        <source>That counts {n} picture.</source>
        <translation>其中包含 {n} 张图片。</translation>
    </message>
    <message>
        <source>That counts {n} pictures.</source>
        <translation>其中包含 {n} 张图片。</translation>
    </message>
    <message>
        <source>That file</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>That gives credit for near misses; exact κ, which gives none, is {kappas}.</source>
        <translation>加权 κ 对相近的等级也给分；不给分的精确 κ 在 {kappas}。</translation>
    </message>
    <message>
        <source>That is at batch {batch} of {batches}, on {tasks}.</source>
        <translation>这是第 {batch} 批（共 {batches} 批）的结果，基于 {tasks}。</translation>
    </message>
    <message>
        <source>That is if hours vary as in the estimates so far, by {share}% of their mean.</source>
        <translation>前提是工时的波动与目前的估计相同，为其平均值的 {share}%。</translation>
    </message>
    <message>
        <source>That is no longer in the project, because its import was withdrawn.</source>
        <translation>其所在的导入已被撤回，因此它已不在项目中。</translation>
    </message>
    <message>
        <source>That is so near the bar that it may take many more marks to settle.</source>
        <translation>这与门槛非常接近，可能还需要大量标注才能得出定论。</translation>
    </message>
    <message>
        <source>That is so near the limit that it may take many more marks to settle.</source>
        <translation>这与限度非常接近，可能还需要大量标注才能得出定论。</translation>
    </message>
    <message>
        <source>That is {n:,} of the {all:,} that apply and are marked.</source>
        <translation>即适用且已标注的 {all:,} 个中的 {n:,} 个。</translation>
    </message>
    <message>
        <source>That leaves out those with too few shared marks ({n:,}).</source>
        <translation>其中不含共同标注过少的专家（{n:,} 位）。</translation>
    </message>
    <message>
        <source>That mark was given on another scale, so it cannot be restored.</source>
        <translation>那条标注是按另一个量表给出的，无法恢复。</translation>
    </message>
    <message>
        <source>That one has no verdict on {n:,} of them.</source>
        <translation>其中 {n:,} 条，该版本没有判定。</translation>
    </message>
    <message>
        <source>That passphrase does not open the packet. If it is the right one, the file is damaged.</source>
        <translation>该密码无法打开工作包。如果密码无误，则文件已损坏。</translation>
    </message>
    <message>
        <source>That passphrase does not open {file}. If it is the right one, the file is damaged.</source>
        <translation>该密码无法打开 {file}。如果密码无误，则文件已损坏。</translation>
    </message>
    <message>
        <source>The 95% interval is {ends}.</source>
        <translation>95% 区间为 {ends}。</translation>
    </message>
    <message>
        <source>The 95% intervals of agreement come from leaving out one task at a time. A judge meets the bar if the low end of the interval for κ does, and falls short if the high end does not; a finding needs ten tasks.</source>
        <translation>一致性的 95% 区间通过每次留出一个任务得出。κ 区间的下限达到门槛即为达标，上限未达到即为未达标；得出结论至少需要十个任务。</translation>
    </message>
    <message>
        <source>The Report page can restore an identity or make a new one, and so can `onemb identity`.</source>
        <translation>可在“报告”页或用 `onemb identity` 恢复或新建签名身份。</translation>
    </message>
    <message>
        <source>The agreement beyond chance that its finding rests on: 0 is chance and 1 is perfect.</source>
        <translation>其结论所依据的、扣除随机因素后的一致程度：0 为随机水平，1 为完全一致。</translation>
    </message>
    <message>
        <source>The agreement figures also use marked responses that the random draw did not choose: {n:,}.</source>
        <translation>一致性数字还用到了未被随机抽中、但已标注的回答：{n:,} 个。</translation>
    </message>
    <message>
        <source>The answers are fixed now, as they stand.</source>
        <translation>答案现在按现状固定。</translation>
    </message>
    <message>
        <source>The audit lead chose these examples. They need not be typical.</source>
        <translation>这些示例由审计负责人挑选，不一定具有代表性。</translation>
    </message>
    <message>
        <source>The audit lead&apos;s own recommendation</source>
        <translation>审计负责人本人的建议</translation>
    </message>
    <message>
        <source>The author and the second expert differ, so a third decides.</source>
        <translation>作者与第二位专家意见不一，由第三位专家决定。</translation>
    </message>
    <message>
        <source>The authority&apos;s address</source>
        <translation>时间戳机构的地址</translation>
    </message>
    <message>
        <source>The batch could not be deleted at the provider. {reason}</source>
        <translation>未能在服务商处删除该批处理。{reason}</translation>
    </message>
    <message>
        <source>The batch is sent.</source>
        <translation>批处理已发送。</translation>
    </message>
    <message>
        <source>The batch may have arrived all the same. Collecting the results finds out.</source>
        <translation>批处理仍有可能已经送达。收取结果时即可查明。</translation>
    </message>
    <message>
        <source>The best judge</source>
        <translation>最好的裁判</translation>
    </message>
    <message>
        <source>The brackets give the range in which a model&apos;s true figure probably lies, on more tasks like these.</source>
        <translation>括号内是模型在更多同类任务上的真实数字很可能所在的范围。</translation>
    </message>
    <message>
        <source>The budget covers no more requests at their worst case. They mostly cost far less: collect the results, then run again.</source>
        <translation>按最坏情况计，预算已不够更多请求。实际费用通常低得多：请收取结果后再次运行。</translation>
    </message>
    <message>
        <source>The certificate of {name} expired on {date}, so it cannot sign. Ask for a renewed one, or make a new identity.</source>
        <translation>{name} 的证书已于 {date} 过期，无法签署。请申请续期，或新建签名身份。</translation>
    </message>
    <message>
        <source>The certificate of {name} is not meant for signing. Ask its issuer for one that is.</source>
        <translation>{name} 的证书不能用于签名。请向颁发者申请可用于签名的证书。</translation>
    </message>
    <message>
        <source>The certificate of {name} is not valid until {date}. If that has passed, correct this computer&apos;s clock.</source>
        <translation>{name} 的证书要到 {date} 才生效。如果该时间已过，请校正本机时钟。</translation>
    </message>
    <message>
        <source>The choices for which no other is both as good and as cheap.</source>
        <translation>没有其他选择能同样好且同样便宜的那些选择。</translation>
    </message>
    <message>
        <source>The client&apos;s name</source>
        <translation>客户名称</translation>
    </message>
    <message>
        <source>The connection to {address} stalled or dropped.</source>
        <translation>与 {address} 的连接停滞或中断。</translation>
    </message>
    <message>
        <source>The cut was not used: no column of marks has a score on a yes/no criterion.</source>
        <translation>未用到分数线：标注列中没有是/否标准的分数。</translation>
    </message>
    <message>
        <source>The difference between the two. On a penalty, more is stricter.</source>
        <translation>两者之差。在扣分项上，越高越严。</translation>
    </message>
    <message>
        <source>The difference between the two. On a penalty, yes is stricter.</source>
        <translation>两者之差。在扣分项上，“是”意味着更严格。</translation>
    </message>
    <message>
        <source>The drawn tasks&apos; hours do not vary, so there is no interval.</source>
        <translation>抽中任务的工时完全相同，因此没有区间。</translation>
    </message>
    <message>
        <source>The due date has passed, so the packets are late already.</source>
        <translation>截止日期已过，这些工作包已经逾期。</translation>
    </message>
    <message>
        <source>The error of suggestions was measured by hiding each estimated task&apos;s hours in turn, and suggesting them from the other tasks.</source>
        <translation>建议的误差是这样测得的：依次隐藏每个已估计任务的工时，再根据其他任务给出建议。</translation>
    </message>
    <message>
        <source>The error of the suggestions cannot be measured, since too few tasks have experts&apos; hours.</source>
        <translation>有专家工时的任务太少，无法测量建议的误差。</translation>
    </message>
    <message>
        <source>The evidence gives</source>
        <translation>证据给出的是</translation>
    </message>
    <message>
        <source>The expert estimated these in two copies of the packet, and one figure stands ({n}): {examples}.</source>
        <translation>专家在工作包的两个副本中都估计了这些任务，以其中一个数字为准（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>The experts are right</source>
        <translation>专家是对的</translation>
    </message>
    <message>
        <source>The experts confirm every one.</source>
        <translation>每一项都得到专家证实。</translation>
    </message>
    <message>
        <source>The experts gave too few marks at different levels, so the intervals may be too narrow.</source>
        <translation>专家给出的不同等级的标注太少，区间可能偏窄。</translation>
    </message>
    <message>
        <source>The experts have marked nothing on these tasks.</source>
        <translation>专家尚未标注这些任务。</translation>
    </message>
    <message>
        <source>The experts marked the responses of {first} and the judges those of {second}, so there is nothing to compare yet. If a column of models names the judge, do not use it as the model.</source>
        <translation>专家标注的是 {first} 的回答，而裁判判定的是 {second} 的回答，因此暂时无从比较。如果某个模型列写的是裁判的名字，请不要把它用作模型。</translation>
    </message>
    <message>
        <source>The experts on each scale</source>
        <translation>专家在各量表上的一致性</translation>
    </message>
    <message>
        <source>The experts seldom found a criterion not applicable, so the interval may be too narrow.</source>
        <translation>专家很少认为标准不适用，区间可能偏窄。</translation>
    </message>
    <message>
        <source>The explanation is the experts&apos; note: change or clear it.</source>
        <translation>解释取自专家的备注，可以修改或清空。</translation>
    </message>
    <message>
        <source>The field {name} is missing, or is of the wrong kind.</source>
        <translation>字段 {name} 缺失或类型不对。</translation>
    </message>
    <message>
        <source>The field {name} is not known.</source>
        <translation>无法识别字段 {name}。</translation>
    </message>
    <message>
        <source>The field {name} is not one that results have here.</source>
        <translation>结果文件的此处不应有字段 {name}。</translation>
    </message>
    <message>
        <source>The file&apos;s passphrase</source>
        <translation>文件的密码</translation>
    </message>
    <message>
        <source>The finding&apos;s κ leaves these out</source>
        <translation>结论所用的 κ 不含这些</translation>
    </message>
    <message>
        <source>The first calls gave no verdict, so no batch was sent. Read them to see why.</source>
        <translation>最初的调用没有得到判定，因此未发送批处理。请查看这些调用以了解原因。</translation>
    </message>
    <message>
        <source>The folder could not be opened. The file is {file}</source>
        <translation>无法打开文件夹。文件位于 {file}</translation>
    </message>
    <message>
        <source>The forecast is from {draws:,} trial draws of each size, for {models} models on {tasks}. τ is 1 where a subset ranks them just as all the tasks do. One draw in 20 is worse than the unlucky one.</source>
        <translation>预测基于对每种规模的 {draws:,} 次试抽，涉及 {models} 个模型和 {tasks}。子集的排名与全部任务完全相同时，τ 为 1。每 20 次抽取中有一次比“运气不佳的抽取”更差。</translation>
    </message>
    <message>
        <source>The held-out tasks have been used once to measure a tuned judge.</source>
        <translation>留出任务已有一次用于衡量调优过的裁判。</translation>
    </message>
    <message>
        <source>The held-out tasks have been used {n} times to measure a tuned judge. Each further look flatters the best.</source>
        <translation>留出任务已有 {n} 次用于衡量调优过的裁判。每多看一次，最好的结果就越偏高。</translation>
    </message>
    <message>
        <source>The held-out tasks only measure. Their errors are not listed here.</source>
        <translation>留出任务只用于衡量，这里不列出其中的错误。</translation>
    </message>
    <message>
        <source>The hours are for {n:g} experts on each mark, as so far.</source>
        <translation>工时按每条标注由 {n:g} 位专家完成计算，与此前相同。</translation>
    </message>
    <message>
        <source>The hours that their earlier packets still ask for.</source>
        <translation>其先前工作包仍需的工时。</translation>
    </message>
    <message>
        <source>The interval is too wide for this total to be quoted. Draw more tasks.</source>
        <translation>区间太宽，这个总额不宜引用。请多抽一些任务。</translation>
    </message>
    <message>
        <source>The judge gave a level</source>
        <translation>裁判模型给出了等级</translation>
    </message>
    <message>
        <source>The judge gave no verdict</source>
        <translation>裁判未给出判定</translation>
    </message>
    <message>
        <source>The judge is now sent the documents. Its new verdicts replace the old, which stay in the history.</source>
        <translation>现在会把文档发给裁判。新的判定将取代旧的，旧的仍保留在历史记录中。</translation>
    </message>
    <message>
        <source>The judge is right</source>
        <translation>裁判模型是对的</translation>
    </message>
    <message>
        <source>The judge said</source>
        <translation>裁判的说法</translation>
    </message>
    <message>
        <source>The judge&apos;s examples go too, with their answers and explanations. No other mark does.</source>
        <translation>裁判的示例及其答案和解释也会发送，其他标注不会。</translation>
    </message>
    <message>
        <source>The key in {file} cannot sign reports. onemb needs RSA of 2048 bits or more, or EC on P-256, P-384 or P-521.</source>
        <translation>{file} 中的密钥无法签署报告。onemb 需要 2048 位及以上的 RSA 密钥，或 P-256、P-384、P-521 曲线的 EC 密钥。</translation>
    </message>
    <message>
        <source>The last errors</source>
        <translation>上次的错误</translation>
    </message>
    <message>
        <source>The layout has no place for the files attached to tasks ({n}): {examples}.</source>
        <translation>该格式无法容纳任务的附件（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>The marking of the sample was stopped. Go on with its batches first, or assign from all responses.</source>
        <translation>样本的标注已停止。请先继续标注其各批，或从全部回答中分配。</translation>
    </message>
    <message>
        <source>The marking was stopped after batch {batch} of {batches}, with {done:,} of {all:,} drawn responses.</source>
        <translation>标注在第 {batch} 批（共 {batches} 批）之后停止，抽中的 {all:,} 份回答中已标注 {done:,} 份。</translation>
    </message>
    <message>
        <source>The marks do not show whether {name} is the first criterion or the second. Export again when the first or last criterion of a task is marked.</source>
        <translation>无法从判定看出 {name} 是第一条还是第二条标准。请在某个任务的第一条或最后一条标准判定后重新导出。</translation>
    </message>
    <message>
        <source>The median active time on the responses that they finished.</source>
        <translation>其已标完回答的实际操作时间的中位数。</translation>
    </message>
    <message>
        <source>The models cannot be ranked on these marks.</source>
        <translation>无法依据这些标注为模型排名。</translation>
    </message>
    <message>
        <source>The name {name} is taken.</source>
        <translation>名称 {name} 已被占用。</translation>
    </message>
    <message>
        <source>The number {number} is given to two criteria.</source>
        <translation>编号 {number} 被用于两条标准。</translation>
    </message>
    <message>
        <source>The other experts&apos; mean credit on those same criteria.</source>
        <translation>其他专家在这些标准上的平均给分。</translation>
    </message>
    <message>
        <source>The other experts&apos; yes-rate on those same criteria.</source>
        <translation>其他专家在这些标准上标“是”的比例。</translation>
    </message>
    <message>
        <source>The overlap must be at least 1.</source>
        <translation>重叠数至少为 1。</translation>
    </message>
    <message>
        <source>The packet also holds marks or hours under another name, or on responses that were not assigned. They are not in the return: {n:,}.</source>
        <translation>该工作包还含有以其他姓名所做的、或针对未分配回答的标注或工时。它们不在回传中：{n:,}。</translation>
    </message>
    <message>
        <source>The pass rate does count an incomplete response whose pass or fail is already certain.</source>
        <translation>未标完的回答若已能确定是否通过，仍计入通过率。</translation>
    </message>
    <message>
        <source>The path of {file} is too long for this system. Use a shorter name, or a folder higher up.</source>
        <translation>{file} 的路径对本系统来说太长。请改用较短的名称，或层级较浅的文件夹。</translation>
    </message>
    <message>
        <source>The project has no import {n} that still counts.</source>
        <translation>本项目没有仍然有效的导入 {n}。</translation>
    </message>
    <message>
        <source>The project has no merge {n} that still counts.</source>
        <translation>本项目没有仍然有效的合并 {n}。</translation>
    </message>
    <message>
        <source>The project has no packet {n}.</source>
        <translation>本项目没有工作包 {n}。</translation>
    </message>
    <message>
        <source>The prompt and rubric have not changed. Edit them first, or stand by the task.</source>
        <translation>提示词和评分细则均未改动。请先编辑，或坚持原稿。</translation>
    </message>
    <message>
        <source>The prompt was edited</source>
        <translation>编辑了提示词</translation>
    </message>
    <message>
        <source>The prompt, or the sign of a weight, has changed since the packet was made. These marks count as given ({n}): {examples}.</source>
        <translation>生成工作包后，题目或权重的正负号已改变。这些标注按原样计入（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>The provider does not list this batch yet. Look again in five minutes.</source>
        <translation>服务商尚未列出该批处理。请五分钟后再查看。</translation>
    </message>
    <message>
        <source>The provider is cancelling a batch. Collect again in some minutes for what it had finished.</source>
        <translation>服务商正在取消一个批处理。请几分钟后再收取已完成的部分。</translation>
    </message>
    <message>
        <source>The provider is working on a batch of this size. Only when that ends can it be told for this one.</source>
        <translation>服务商正在处理一个同样大小的批处理。要等它结束才能确认是不是这一个。</translation>
    </message>
    <message>
        <source>The provider refused a batch: {message}</source>
        <translation>服务商拒绝了一个批处理：{message}</translation>
    </message>
    <message>
        <source>The provider stops the batch. What it has finished is charged for, and is collected as usual.</source>
        <translation>服务商将停止该批处理。已完成的部分照常计费，也可照常收取。</translation>
    </message>
    <message>
        <source>The provider&apos;s id</source>
        <translation>服务商的编号</translation>
    </message>
    <message>
        <source>The random sample, {n} response</source>
        <translation>随机样本，{n} 个回答</translation>
    </message>
    <message>
        <source>The random sample, {n} responses</source>
        <translation>随机样本，{n} 个回答</translation>
    </message>
    <message>
        <source>The reference answer was edited</source>
        <translation>编辑了参考答案</translation>
    </message>
    <message>
        <source>The replies are read, with gaps.</source>
        <translation>回复已读取，但有缺漏。</translation>
    </message>
    <message>
        <source>The replies are stored.</source>
        <translation>回复已保存。</translation>
    </message>
    <message>
        <source>The report covers the ones that are ticked. Page one says so if any are left out.</source>
        <translation>报告只涵盖已勾选的项。如有未纳入的项，首页会注明。</translation>
    </message>
    <message>
        <source>The report is verified, but the project does not match it.</source>
        <translation>报告已通过验证，但项目与之不符。</translation>
    </message>
    <message>
        <source>The response</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>The response has none of the criterion&apos;s key words. It may use others.</source>
        <translation>回答中没有出现该标准的关键词，但可能用了别的说法。</translation>
    </message>
    <message>
        <source>The response has the fault</source>
        <translation>回答存在此问题</translation>
    </message>
    <message>
        <source>The response is free of the fault</source>
        <translation>回答无此问题</translation>
    </message>
    <message>
        <source>The responses are drawn when you save, so the hours may differ a little.</source>
        <translation>回答在保存时才抽取，因此工时可能略有不同。</translation>
    </message>
    <message>
        <source>The responses come in batches. Send a return file after each batch: the later ones may not be needed.</source>
        <translation>回答分批排列。每完成一批请发送回传文件：后面的批次也许不再需要。</translation>
    </message>
    <message>
        <source>The results are not ready.</source>
        <translation>结果尚未就绪。</translation>
    </message>
    <message>
        <source>The return file is saved</source>
        <translation>回传文件已保存</translation>
    </message>
    <message>
        <source>The return of {name} in {file} is withdrawn.</source>
        <translation>{file} 中 {name} 的回传已撤回。</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>The row breaks a rule of the project: {reason}.</source>
        <translation>该行违反了项目的规则：{reason}。</translation>
    </message>
    <message>
        <source>The same items, with a table for each model</source>
        <translation>相同的条目，每个模型一个表格</translation>
    </message>
    <message>
        <source>The same items: these marks correct those</source>
        <translation>同一批条目：以这些标注更正原标注</translation>
    </message>
    <message>
        <source>The same, beyond chance</source>
        <translation>同上，扣除随机因素</translation>
    </message>
    <message>
        <source>The sample is unfinished, with {done:,} of {all:,} responses marked. Only the finding for marking is settled by its batches.</source>
        <translation>样本尚未完成，{all:,} 份回答中已标注 {done:,} 份。各批只对逐条标注这一用途得出定论。</translation>
    </message>
    <message>
        <source>The sample was drawn as five batches. The first after which κ&apos;s interval clears the bar settles the finding for marking. Those intervals are widened, so that the five looks pass a judge at the bar no more often than one would.</source>
        <translation>样本分五批抽取。κ 的区间首次完全落在门槛一侧的那一批，即对逐条标注得出定论。这些区间已加宽，使五次查看让恰在门槛上的裁判通过的概率不高于一次查看。</translation>
    </message>
    <message>
        <source>The sample was drawn for a bar of {bar}. With another bar, stopping early no longer guards against a false pass.</source>
        <translation>样本是按门槛 {bar} 抽取的。改用其他门槛后，提前停止不再能防止误判为达标。</translation>
    </message>
    <message>
        <source>The scale has {value} twice.</source>
        <translation>量表中{value}出现了两次。</translation>
    </message>
    <message>
        <source>The scores leave out responses that are {counts}.</source>
        <translation>得分未计入{counts}的回答。</translation>
    </message>
    <message>
        <source>The scores leave out {parts}.</source>
        <translation>得分未计入{parts}。</translation>
    </message>
    <message>
        <source>The scores of {n} of the {all} reach the pass mark.</source>
        <translation>{all} 个模型中有 {n} 个的得分达到及格线。</translation>
    </message>
    <message>
        <source>The second expert approves the revision or asks for more changes.</source>
        <translation>由第二位专家批准修改稿，或要求继续修改。</translation>
    </message>
    <message>
        <source>The selected criterion</source>
        <translation>所选的标准</translation>
    </message>
    <message>
        <source>The sending was cut short. Collecting finds out whether it arrived.</source>
        <translation>发送被中断。收取结果时即可查明是否送达。</translation>
    </message>
    <message>
        <source>The server&apos;s own</source>
        <translation>服务器的默认值</translation>
    </message>
    <message>
        <source>The share of the experts&apos; yeses that it finds</source>
        <translation>专家标为“是”的当中，它检出的比例</translation>
    </message>
    <message>
        <source>The share of the rubric&apos;s weight earned, averaged over tasks and then over domains.</source>
        <translation>所得权重占评分细则权重的比例，先按任务、再按领域取平均。</translation>
    </message>
    <message>
        <source>The share of verdicts alike in all its runs</source>
        <translation>各次运行均一致的判定所占比例</translation>
    </message>
    <message>
        <source>The share to match must be over 0 and at most 1.</source>
        <translation>须一致的比例必须大于 0 且不超过 1。</translation>
    </message>
    <message>
        <source>The sign of criterion {criterion}; marks: {n}.</source>
        <translation>标准 {criterion} 的权重正负；涉及 {n} 条标注。</translation>
    </message>
    <message>
        <source>The signature gives the name {name}, but it does not vouch for the file as it is now.</source>
        <translation>签名所示的姓名是 {name}，但它不能为现在这个文件作保。</translation>
    </message>
    <message>
        <source>The system keyring holds your signing key, and cannot be reached. Unlock it and try again.</source>
        <translation>您的签名密钥保存在系统密钥环中，但目前无法访问。请解锁密钥环后重试。</translation>
    </message>
    <message>
        <source>The system prompt was edited</source>
        <translation>编辑了系统提示词</translation>
    </message>
    <message>
        <source>The table seems to list tasks, and this column&apos;s name says what it holds.</source>
        <translation>这张表像是任务清单，列名表明了这一列的内容。</translation>
    </message>
    <message>
        <source>The table {name} is not known.</source>
        <translation>无法识别表 {name}。</translation>
    </message>
    <message>
        <source>The task already has the rate {old} from someone else, and cannot also have {new}. Make them agree, or leave the rater empty to replace it.</source>
        <translation>该任务已有他人给出的费率 {old}，不能同时使用 {new}。请统一费率，或将评分人留空以替换原费率。</translation>
    </message>
    <message>
        <source>The task has a value in two currencies. Keep one.</source>
        <translation>该任务的价值使用了两种币种。请只保留一种。</translation>
    </message>
    <message>
        <source>The task names this file, but it was not found when the task was imported.</source>
        <translation>任务提到了此文件，但导入任务时没有找到它。</translation>
    </message>
    <message>
        <source>The task&apos;s details were edited</source>
        <translation>编辑了任务信息</translation>
    </message>
    <message>
        <source>The tasks are not split yet into some for tuning and the rest held out.</source>
        <translation>任务尚未划分为调优任务和留出任务。</translation>
    </message>
    <message>
        <source>The tasks are split already. Another split would measure judges on what they were tuned on.</source>
        <translation>任务已划分。再次划分会导致用裁判调优所用的任务来评估它。</translation>
    </message>
    <message>
        <source>The tasks are waiting for approval.</source>
        <translation>任务正在等待批准。</translation>
    </message>
    <message>
        <source>The tasks show no spread, so there is no interval.</source>
        <translation>各任务之间没有差异，因此没有区间。</translation>
    </message>
    <message>
        <source>The tasks&apos; attachments are sent as text. The model can answer only in text.</source>
        <translation>任务的附件以文本形式发送。模型只能用文本作答。</translation>
    </message>
    <message>
        <source>The trial keeps to the tuning tasks, so as not to measure {judge}.</source>
        <translation>试运行只用调优任务，以免衡量 {judge}。</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>The value given directly</source>
        <translation>直接给定的价值</translation>
    </message>
    <message>
        <source>The value is worked out before the hours and the rate are rounded.</source>
        <translation>价值在工时和费率舍入之前算出。</translation>
    </message>
    <message>
        <source>The value of the tasks on which marking of its response has begun.</source>
        <translation>该模型的回答已开始标注的任务的总价值。</translation>
    </message>
    <message>
        <source>The value of the tasks that the model passes.</source>
        <translation>该模型通过的任务的总价值。</translation>
    </message>
    <message>
        <source>The value that it could still earn from responses that are incomplete.</source>
        <translation>该模型仍可能从未标完的回答中赚得的价值。</translation>
    </message>
    <message>
        <source>The verdicts given on unread files</source>
        <translation>未读文件就给出的判定</translation>
    </message>
    <message>
        <source>The verdicts of {name} were imported, so it cannot be run here.</source>
        <translation>{name} 的判定是导入的，因此无法在此运行该裁判。</translation>
    </message>
    <message>
        <source>The weight of criterion {n} is not a number.</source>
        <translation>第 {n} 条标准的权重不是数字。</translation>
    </message>
    <message>
        <source>The weight was taken from the heading.</source>
        <translation>权重取自标题。</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>The whole project cannot be limited to the Lite subset.</source>
        <translation>整个项目不能限定在 Lite 子集内。</translation>
    </message>
    <message>
        <source>The whole rubric ({n:,})</source>
        <translation>整份评分标准（{n:,}）</translation>
    </message>
    <message>
        <source>The whole rubric in one call</source>
        <translation>一次调用判定整份评分细则</translation>
    </message>
    <message>
        <source>The window is open, with Qt {version} on {system}.</source>
        <translation>窗口已打开，使用 {system} 上的 Qt {version}。</translation>
    </message>
    <message>
        <source>The window&apos;s libraries</source>
        <translation>窗口所需的库</translation>
    </message>
    <message>
        <source>The {marks:,} marks that are left, or {hours} expert hours, may not be enough to settle it.</source>
        <translation>剩余的 {marks:,} 条标注（即 {hours} 个专家工时）可能不足以得出定论。</translation>
    </message>
    <message>
        <source>The {n} selected task</source>
        <translation>选中的 {n} 个任务</translation>
    </message>
    <message>
        <source>The {n} selected tasks</source>
        <translation>选中的 {n} 个任务</translation>
    </message>
    <message>
        <source>Their scales differ, and all will get this one, unless you change only “not applicable”.</source>
        <translation>它们的量表各不相同，将全部改用这一个；只改“不适用”时除外。</translation>
    </message>
    <message>
        <source>Their yes-rate on the criteria that others marked too.</source>
        <translation>在他人也标注了的标准上，该专家标“是”的比例。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>There are more cells than columns, ending in {value}. Put a cell that holds the separator in quotes.</source>
        <translation>单元格数多于列数，最后一格为 {value}。含分隔符的单元格请用英文双引号括起。</translation>
    </message>
    <message>
        <source>There are no backups yet. They are made while a project is open.</source>
        <translation>尚无备份。项目打开期间会自动备份。</translation>
    </message>
    <message>
        <source>There are no calls to read yet.</source>
        <translation>尚无可查看的调用。</translation>
    </message>
    <message>
        <source>There are no corrected scores yet.</source>
        <translation>尚无校正后得分。</translation>
    </message>
    <message>
        <source>There are no examples. Choose an error on the right, and make it one.</source>
        <translation>还没有示例。请在右侧选一条错误，用作示例。</translation>
    </message>
    <message>
        <source>There are no examples. Improving a judge makes them from its errors.</source>
        <translation>还没有示例。改进裁判时可以用它的错误制作示例。</translation>
    </message>
    <message>
        <source>There are no judges yet.</source>
        <translation>尚无裁判模型。</translation>
    </message>
    <message>
        <source>There are no scores yet.</source>
        <translation>尚无得分。</translation>
    </message>
    <message>
        <source>There are no tasks to value yet.</source>
        <translation>尚无可估值的任务。</translation>
    </message>
    <message>
        <source>There is no criterion {name}. Choose from: {names}.</source>
        <translation>没有标准 {name}。可选：{names}。</translation>
    </message>
    <message>
        <source>There is no criterion&apos;s text in what was pasted.</source>
        <translation>粘贴的内容中没有标准文本。</translation>
    </message>
    <message>
        <source>There is no file here that onemb can import.</source>
        <translation>此处没有 onemb 可导入的文件。</translation>
    </message>
    <message>
        <source>There is no file that you can read at {file}.</source>
        <translation>{file} 处没有您能读取的文件。</translation>
    </message>
    <message>
        <source>There is no finding until the sample&apos;s first batch is finished.</source>
        <translation>样本的第一批完成之前不会有结论。</translation>
    </message>
    <message>
        <source>There is no forecast of how well it ranks, since these marks score too few tasks for every model. A judge&apos;s verdicts may score more.</source>
        <translation>无法预测其排名效果，因为按这些标注，所有模型都有得分的任务太少。裁判的判定也许覆盖更多任务。</translation>
    </message>
    <message>
        <source>There is no format {name}. Choose from: {names}.</source>
        <translation>没有 {name} 这种格式。可选：{names}。</translation>
    </message>
    <message>
        <source>There is no judge to audit yet.</source>
        <translation>尚无可审计的裁判模型。</translation>
    </message>
    <message>
        <source>There is no project at {file}. Check the name, or import files to make it.</source>
        <translation>找不到项目 {file}。请检查名称，或导入文件以创建该项目。</translation>
    </message>
    <message>
        <source>There is no return file or packet there.</source>
        <translation>那里没有回传文件或工作包。</translation>
    </message>
    <message>
        <source>There is no setting {name}. Choose from: {names}.</source>
        <translation>没有 {name} 这项设置。可选：{names}。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>There is no system keyring to hold the signing key, so it needs a passphrase.</source>
        <translation>没有可保存签名密钥的系统密钥环，因此需要设置密码。</translation>
    </message>
    <message>
        <source>There is none, so a passphrase protects your signing key, and keys for models are not remembered.</source>
        <translation>没有密钥环，因此签名密钥由密码保护，模型的密钥也不会被记住。</translation>
    </message>
    <message>
        <source>There is nothing here to assign. Marking is limited to approved tasks, in Settings.</source>
        <translation>这里没有可分配的内容。设置中已限定只标注已批准的任务。</translation>
    </message>
    <message>
        <source>There is nothing here to assign. Marking needs a response&apos;s text and its task&apos;s rubric.</source>
        <translation>这里没有可分配的内容。标注需要回答的文本及其任务的评分标准。</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>没有可导入的新内容。</translation>
    </message>
    <message>
        <source>There is nothing new to merge</source>
        <translation>没有可合并的新内容</translation>
    </message>
    <message>
        <source>There is nothing new.</source>
        <translation>没有新内容。</translation>
    </message>
    <message>
        <source>There is nothing to compare.</source>
        <translation>没有可比较的对象。</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>还没有可导出的内容。</translation>
    </message>
    <message>
        <source>There is nothing to mark yet.</source>
        <translation>尚无可标注的内容。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>There is nothing to show: the judge made no error on a response whose text is in the project.</source>
        <translation>没有可展示的内容：在项目中存有文本的回答上，该裁判没有出错。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>These are added as new, under a name that a judge had before it was renamed ({n}): {examples}. If they are the same, give that judge its old name back first, or its verdicts count twice.</source>
        <translation>以下名称将作为新增项导入，但它们是某个裁判改名前的名称（{n}）：{examples}。如果是同一个裁判，请先改回原名，否则其判定会被计算两次。</translation>
    </message>
    <message>
        <source>These are only the lowest and highest marks given. That serves for agreement, but not for scores.</source>
        <translation>这只是已给出的最低分和最高分。可用于一致性，但不适用于得分。</translation>
    </message>
    <message>
        <source>These are scenarios: they do not say how likely any total is.</source>
        <translation>这些是情景，并不表示某个总额有多大可能。</translation>
    </message>
    <message>
        <source>These experts are new, and may be pseudonyms of people whom the project has ({n}): {examples}. If so, withdraw the import, or their marks count twice.</source>
        <translation>这些专家是新增的，可能是项目中已有人员的化名（{n}）：{examples}。若是如此，请撤回此次导入，否则其标注会被计算两次。</translation>
    </message>
    <message>
        <source>These files add no prompt to it.</source>
        <translation>这些文件没有为它提供提示词。</translation>
    </message>
    <message>
        <source>These files correct earlier imports, so take every row as it stands</source>
        <translation>这些文件用于更正此前的导入，每一行都照此采用</translation>
    </message>
    <message>
        <source>These have only 0 and 1, which are read as no and yes, and not cut: {names}.</source>
        <translation>以下只有 0 和 1，按“否”和“是”读取，不按分界线划分：{names}。</translation>
    </message>
    <message>
        <source>These ids already have different marks. Which items are they?</source>
        <translation>这些编号已有不同的标注。它们指的是哪些条目？</translation>
    </message>
    <message>
        <source>These marks cannot tell which side of the bar it is on, or how many more that would take.</source>
        <translation>仅凭这些标注，无法判断它是否达到门槛，也无法估计还需要多少标注。</translation>
    </message>
    <message>
        <source>These marks cannot tell {first} from {second}</source>
        <translation>仅凭这些标注，分不出 {first} 与 {second} 的高下</translation>
    </message>
    <message>
        <source>These numbers say which of two responses is preferred, so they have no order.</source>
        <translation>这些数字表示两个回答中哪个更受偏好，因此不分高低。</translation>
    </message>
    <message>
        <source>These rubrics give no scores.</source>
        <translation>这些评分细则不产生得分。</translation>
    </message>
    <message>
        <source>These sound like faults, but are no penalties, so a yes raises the score: {names}. If yes is bad, give them a negative weight before you rely on scores.</source>
        <translation>这些标准听起来像缺陷，但并非扣分项，因此“是”会提高得分：{names}。如果“是”表示不好，请先给它们设置负权重，再使用得分。</translation>
    </message>
    <message>
        <source>These tasks have changed since they were sent: {tasks}.</source>
        <translation>以下任务在发送后已有改动：{tasks}。</translation>
    </message>
    <message>
        <source>These tasks have no rate, so their hours give no value.</source>
        <translation>这些任务没有费率，因此无法由工时得出价值。</translation>
    </message>
    <message>
        <source>These tasks keep a rate of their own, whatever is chosen here.</source>
        <translation>无论此处如何选择，这些任务都沿用自己的费率。</translation>
    </message>
    <message>
        <source>They agree on every mark.</source>
        <translation>他们的标注全部一致。</translation>
    </message>
    <message>
        <source>They average {high} on {many} and {low} on {few}; the gap is not tested.</source>
        <translation>平均得分分别为 {high}（{many}）和 {low}（{few}）；差距未经检验。</translation>
    </message>
    <message>
        <source>They have different rates now.</source>
        <translation>它们目前的费率各不相同。</translation>
    </message>
    <message>
        <source>They include benefits. Source: {source}.</source>
        <translation>这些费率已含福利。来源：{source}。</translation>
    </message>
    <message>
        <source>They join the {n:,} already drawn.</source>
        <translation>将并入已抽取的 {n:,} 份。</translation>
    </message>
    <message>
        <source>They share only {tasks}.</source>
        <translation>它们共有的只有 {tasks}。</translation>
    </message>
    <message>
        <source>They still count</source>
        <translation>仍然有效</translation>
    </message>
    <message>
        <source>This assumes that the two judges differ on one criterion in five.</source>
        <translation>此处假设两个裁判在五分之一的标准上意见不一。</translation>
    </message>
    <message>
        <source>This check reads the file, and does not look at the pages as you do. It cannot see what the logo shows, a font that draws one character as another, or text that a mask or a hidden layer keeps from view. Titles, quotations, the judges&apos; setups, the error of suggested hours and the lead&apos;s recommendation are the signer&apos;s word.</source>
        <translation>这项核对读取的是文件，并不像您那样观看页面。它看不到徽标的内容、把一个字符画成另一个字符的字体，以及被蒙版或隐藏图层遮住的文字。标题、引文、裁判的设置、建议工时的误差和负责人的建议均以签署人所述为准。</translation>
    </message>
    <message>
        <source>This computer has no keyring to hold the key, so a passphrase protects it. It cannot be recovered.</source>
        <translation>本机没有可保存密钥的密钥环，因此以密码保护密钥。密码遗忘后无法找回。</translation>
    </message>
    <message>
        <source>This computer has no keyring, so the key is kept only until onemb closes.</source>
        <translation>本机没有密钥环，因此密钥仅保留至 onemb 关闭。</translation>
    </message>
    <message>
        <source>This criterion has been removed from its task.</source>
        <translation>此标准已从所属任务中移除。</translation>
    </message>
    <message>
        <source>This discards the present sample of {n:,}, and the report will say so.</source>
        <translation>这将弃用现有的 {n:,} 份样本，报告中会注明。</translation>
    </message>
    <message>
        <source>This edit affects existing work. No mark is deleted.</source>
        <translation>此次编辑会影响已有的工作，但不会删除任何标注。</translation>
    </message>
    <message>
        <source>This export has only the ids of its predictions. To import them, export a snapshot.</source>
        <translation>此导出文件只含预测的编号。如需导入预测，请导出快照（snapshot）。</translation>
    </message>
    <message>
        <source>This field is not filled in: {field}.</source>
        <translation>此字段尚未填写：{field}。</translation>
    </message>
    <message>
        <source>This file has more pages, frames or cells than are shown.</source>
        <translation>此文件还有更多页面、帧或单元格未显示。</translation>
    </message>
    <message>
        <source>This file is shown as {encoding}, which is a guess. Some letters or signs may be wrong.</source>
        <translation>此文件按 {encoding} 显示，这只是推测，部分文字或符号可能有误。</translation>
    </message>
    <message>
        <source>This file is too large, or takes too long, for onemb to read.</source>
        <translation>此文件太大或读取太久，onemb 无法读取。</translation>
    </message>
    <message>
        <source>This file needs a password, so onemb cannot read it.</source>
        <translation>此文件需要密码，onemb 无法读取。</translation>
    </message>
    <message>
        <source>This identity was made for this one report and then thrown away. It vouches for nobody.</source>
        <translation>此身份仅为本报告临时创建，用后即弃，不能证明任何人的身份。</translation>
    </message>
    <message>
        <source>This import changes what existing marks were given for:</source>
        <translation>此次导入会改变现有标注所依据的内容：</translation>
    </message>
    <message>
        <source>This is a preview, and is not signed</source>
        <translation>这是预览，未签名</translation>
    </message>
    <message>
        <source>This is a qualification. Its marks are scored, and count in no other figure.</source>
        <translation>这是资格测试。其标注只用于评分，不计入其他任何数字。</translation>
    </message>
    <message>
        <source>This is another response: yours was withdrawn.</source>
        <translation>这是另一个回答：您刚才阅读的已被撤回。</translation>
    </message>
    <message>
        <source>This is exactly what is sent.</source>
        <translation>实际发送的内容与此完全相同。</translation>
    </message>
    <message>
        <source>This is not valid JSON, or the file is cut short ({reason}).</source>
        <translation>JSON 无效，或文件不完整（{reason}）。</translation>
    </message>
    <message>
        <source>This is the cost of the experts&apos; labour, not savings or revenue.</source>
        <translation>这是专家的人工成本，并非节省的费用或收入。</translation>
    </message>
    <message>
        <source>This is the current criterion. Press the key again to mark it.</source>
        <translation>这是当前标准。再按一次即可标注。</translation>
    </message>
    <message>
        <source>This line is damaged, or the file is cut short.</source>
        <translation>这一行已损坏，或文件不完整。</translation>
    </message>
    <message>
        <source>This link is not a web address, so it is not opened:</source>
        <translation>此链接不是网址，因此不会打开：</translation>
    </message>
    <message>
        <source>This measures {judge} on the held-out tasks, and the report counts each such look. To only try it, keep to the tuning tasks.</source>
        <translation>这会在留出任务上衡量 {judge}，报告会写明每一次查看。如果只想试用，请只选调优任务。</translation>
    </message>
    <message>
        <source>This model sees pictures: send it pictures and scanned pages</source>
        <translation>此模型能看图：向它发送图片和扫描页</translation>
    </message>
    <message>
        <source>This page cannot be drawn.</source>
        <translation>无法绘制此页。</translation>
    </message>
    <message>
        <source>This penalty is worded as a rule, so yes could mean kept or broken. Word it as the fault itself.</source>
        <translation>此扣分项写成了规则，“是”既可能指遵守，也可能指违反。请直接描述问题本身。</translation>
    </message>
    <message>
        <source>This project allows only servers on this computer, and {address} is not one.</source>
        <translation>此项目仅允许使用本机服务器，而 {address} 不在本机。</translation>
    </message>
    <message>
        <source>This project does not know its packet. Use the copy of the project that made the packet, or the backup that was taken then.</source>
        <translation>本项目不认识它的工作包。请使用生成该工作包的项目副本，或当时所做的备份。</translation>
    </message>
    <message>
        <source>This project is a copy with pseudonyms, and cannot check returns. Open the original.</source>
        <translation>此项目是使用化名的副本，无法核验回传文件。请打开原项目。</translation>
    </message>
    <message>
        <source>This project is empty.</source>
        <translation>此项目为空。</translation>
    </message>
    <message>
        <source>This project is in a synced folder, where syncing can damage it. Close it and move it elsewhere.</source>
        <translation>此项目位于同步文件夹中，同步可能使其损坏。请关闭项目并移至别处。</translation>
    </message>
    <message>
        <source>This project is on a network drive, where it can be damaged. Close it and move it to this computer.</source>
        <translation>此项目位于网络驱动器上，可能因此损坏。请关闭项目并移至本机。</translation>
    </message>
    <message>
        <source>This project is read-only. Copy it to a folder of your own to change it.</source>
        <translation>此项目为只读。如需修改，请将其复制到您自己的文件夹。</translation>
    </message>
    <message>
        <source>This project limits marking to approved tasks, and no task with a response is approved. Review them on Tasks, or lift the limit in Settings. Marks already made still count.</source>
        <translation>此项目仅允许标注已批准的任务，而有回答的任务均未获批准。请在“任务”页审核，或在“设置”中取消此限制。已有标注仍然计入。</translation>
    </message>
    <message>
        <source>This project limits marking to approved tasks.</source>
        <translation>此项目仅允许标注已批准的任务。</translation>
    </message>
    <message>
        <source>This project&apos;s marks have nothing to slice by here.</source>
        <translation>本项目的标注在此没有可用于切片的维度。</translation>
    </message>
    <message>
        <source>This replaces the criteria that these tasks have now: {n:,}. It cannot be undone.</source>
        <translation>这会替换这些任务现有的 {n:,} 条标准，且无法撤销。</translation>
    </message>
    <message>
        <source>This report&apos;s judge</source>
        <translation>本报告的裁判</translation>
    </message>
    <message>
        <source>This sample was drawn from tasks that are not all approved now. Approve them, or begin a new sample.</source>
        <translation>此样本的抽样范围内有任务目前未获批准。请先批准，或重新抽样。</translation>
    </message>
    <message>
        <source>This shows verdicts and colleagues&apos; marks on responses that you have yet to mark ({n:,}). Your later marks on them are not blind, and are left out of the agreement figures.</source>
        <translation>这将显示您尚未标注的回答（{n:,} 份）的判定和同事的标注。您对这些回答的后续标注将不属于盲评，也不计入一致性指标。</translation>
    </message>
    <message>
        <source>This takes κ as {kappa}, as measured so far.</source>
        <translation>此处 κ 取目前测得的 {kappa}。</translation>
    </message>
    <message>
        <source>This task has just been edited.</source>
        <translation>此任务刚刚被编辑过。</translation>
    </message>
    <message>
        <source>This task has just been edited. Read it again first.</source>
        <translation>此任务刚被编辑过，请先重新阅读。</translation>
    </message>
    <message>
        <source>This task has no prompt.</source>
        <translation>此任务没有提示词。</translation>
    </message>
    <message>
        <source>This task has no rubric to approve.</source>
        <translation>此任务没有可批准的评分细则。</translation>
    </message>
    <message>
        <source>This task is approved already.</source>
        <translation>此任务已获批准。</translation>
    </message>
    <message>
        <source>This version</source>
        <translation>此版本</translation>
    </message>
    <message>
        <source>This version stays out of the results until it is measured.</source>
        <translation>此版本在衡量之前不会出现在结果中。</translation>
    </message>
    <message>
        <source>This wage already includes benefits</source>
        <translation>此工资已含福利</translation>
    </message>
    <message>
        <source>This work went out encrypted, so its new packet needs a passphrase too.</source>
        <translation>这些工作发出时已加密，因此新的工作包也需要密码。</translation>
    </message>
    <message>
        <source>Those in its attached evidence do, but its pages print something else.</source>
        <translation>所附证据中的数字可以得出，但页面印的是别的内容。</translation>
    </message>
    <message>
        <source>Those with a score from both.</source>
        <translation>双方都给出得分的模型。</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>Tick at least one.</source>
        <translation>请至少勾选一项。</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Ticked experts share the work. Each gets only tasks in their domains and language.</source>
        <translation>勾选的专家分担工作。每人只会分到其领域和语言内的任务。</translation>
    </message>
    <message>
        <source>Ties and unsure marks gather here as marks come in.</source>
        <translation>收到标注后，票数持平和不确定的标注会汇集在这里。</translation>
    </message>
    <message>
        <source>Time is recorded only for responses finished in the app.</source>
        <translation>只有在本应用中标完的回答才记录用时。</translation>
    </message>
    <message>
        <source>Time per response</source>
        <translation>每份回答用时</translation>
    </message>
    <message>
        <source>Time sensitivity</source>
        <translation>时效性</translation>
    </message>
    <message>
        <source>Time-agnostic</source>
        <translation>无时效性</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To estimate</source>
        <translation>待估计</translation>
    </message>
    <message>
        <source>To have them remembered, install and unlock GNOME Keyring or KWallet.</source>
        <translation>如需记住密钥，请安装并解锁 GNOME Keyring 或 KWallet。</translation>
    </message>
    <message>
        <source>To import {file} as a response, keep it in FOLDER/TASK/MODEL, where TASK is the id of a task in this project or in the same import.</source>
        <translation>要把 {file} 作为回答导入，请把它放在“文件夹/任务/模型”中，其中“任务”是本项目或同一次导入中某个任务的编号。</translation>
    </message>
    <message>
        <source>To mark</source>
        <translation>待标注</translation>
    </message>
    <message>
        <source>To mark criteria, the judge&apos;s κ must be shown to reach {bar}.</source>
        <translation>要用于逐条标注，必须证明裁判的 κ 达到 {bar}。</translation>
    </message>
    <message>
        <source>To pick one, split the tasks first: the best of several looks better than it is.</source>
        <translation>如需从中挑选，请先划分任务：多个候选中的最优者会显得比实际更好。</translation>
    </message>
    <message>
        <source>To rank models, the experts&apos; marks must confirm every clear lead that it shows between two models.</source>
        <translation>要用于给模型排名，它显示的两个模型之间的每个明显领先都必须得到专家标注的证实。</translation>
    </message>
    <message>
        <source>To read the replies, choose More on Judges.</source>
        <translation>要读取回复，请在“裁判”页选择“更多”。</translation>
    </message>
    <message>
        <source>To report scores, it must be shown to come within {points} points of the experts. To pass or fail responses, its κ on those decisions must reach the bar too; a response passes at {mark}%.</source>
        <translation>要用于报告得分，必须证明它与专家相差不超过 {points} 个百分点。要用于判断是否及格，它在这些判断上的 κ 也必须达到门槛；回答得分达到 {mark}% 即为及格。</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>Too few marks to tell</source>
        <translation>标注太少，无法判断</translation>
    </message>
    <message>
        <source>Too few of some domain&apos;s drawn tasks are left in the project. Draw more.</source>
        <translation>某个领域中抽中的任务留在项目里的太少。请再抽一些。</translation>
    </message>
    <message>
        <source>Too few shared marks to compare the experts yet.</source>
        <translation>共同标注太少，尚无法比较各专家。</translation>
    </message>
    <message>
        <source>Too long for the context size, and so not sent: {n:,}.</source>
        <translation>超出上下文长度而不发送的调用：{n:,} 次。</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Total in</source>
        <translation>总额币种</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>总额</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Tried on the {n} task that experts estimated, suggestions missed by {error} hours a task on average.</source>
        <translation>在专家估计过的 {n} 个任务上试验，建议平均每个任务相差 {error} 小时。</translation>
    </message>
    <message>
        <source>Tried on {n} estimated task with its own hours hidden, suggestions miss by {error} h on average, and the plain median by {plain} h; the range holds the experts&apos; figure {share}% of the time.</source>
        <translation>在 {n} 个已估计的任务上逐一隐去其工时试算：建议平均偏差 {error} 小时，直接取中位数平均偏差 {plain} 小时；专家的数字有 {share}% 落在建议范围内。</translation>
    </message>
    <message>
        <source>Tried on {n} estimated tasks with their own hours hidden, suggestions miss by {error} h on average, and the plain median by {plain} h; the range holds the experts&apos; figure {share}% of the time.</source>
        <translation>在 {n} 个已估计的任务上逐一隐去其工时试算：建议平均偏差 {error} 小时，直接取中位数平均偏差 {plain} 小时；专家的数字有 {share}% 落在建议范围内。</translation>
    </message>
    <message>
        <source>Tried on {n} tasks that experts estimated, suggestions missed by {error} hours a task on average.</source>
        <translation>在专家估计过的 {n} 个任务上试验，建议平均每个任务相差 {error} 小时。</translation>
    </message>
    <message>
        <source>True pages</source>
        <translation>原始版式</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try on the last errors…</source>
        <translation>在上次的错误上试运行…</translation>
    </message>
    <message>
        <source>Try on the tuning tasks…</source>
        <translation>在调优任务上试运行…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Try {judge}</source>
        <translation>试运行 {judge}</translation>
    </message>
    <message>
        <source>Trying on the tuning tasks is no measurement, so do it as often as you like.</source>
        <translation>在调优任务上试运行不算衡量，次数不限。</translation>
    </message>
    <message>
        <source>Trying this makes a new version. {judge} stays as it is.</source>
        <translation>试运行会生成新版本，{judge} 保持不变。</translation>
    </message>
    <message>
        <source>Tuning tasks</source>
        <translation>调优任务</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Turns a yearly or monthly wage into an hourly one.</source>
        <translation>用于把年薪或月薪换算成时薪。</translation>
    </message>
    <message>
        <source>Turns monthly and yearly wages into hourly ones.</source>
        <translation>用于将月薪和年薪折算为时薪。</translation>
    </message>
    <message>
        <source>Two columns are called {name}. Remove or rename one.</source>
        <translation>有两列都名为 {name}。请删除或重命名其中一列。</translation>
    </message>
    <message>
        <source>Two different files are called {name}. Rename one.</source>
        <translation>有两个不同的文件都叫 {name}。请给其中一个改名。</translation>
    </message>
    <message>
        <source>Type a name, or several with ; between</source>
        <translation>输入姓名；多个姓名用分号隔开</translation>
    </message>
    <message>
        <source>Type a rate</source>
        <translation>输入费率</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美国信纸</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Under 30 tasks, or under 30 of the rarer answer, so the intervals may be too narrow.</source>
        <translation>任务不足 30 个，或较少的那种答案不足 30 条，区间可能过窄。</translation>
    </message>
    <message>
        <source>Under rater_kind, write expert or judge.</source>
        <translation>在 rater_kind 列填写“专家”或“裁判”。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undone: {what}. Ctrl+Shift+Z brings it back.</source>
        <translation>已撤销：{what}。按 Ctrl+Shift+Z 恢复。</translation>
    </message>
    <message>
        <source>Unexpected errors have been logged in {file}. Send it along if you report one.</source>
        <translation>意外错误已记录在 {file} 中。反馈问题时请附上此文件。</translation>
    </message>
    <message>
        <source>Unlock it, and check again.</source>
        <translation>请解锁后重新检查。</translation>
    </message>
    <message>
        <source>Unlock your signing identity</source>
        <translation>解锁签名身份</translation>
    </message>
    <message>
        <source>Unmarked</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Unmarked only</source>
        <translation>仅未标注</translation>
    </message>
    <message>
        <source>Unmarked, unsure, unscored and tied criteria never count as no.</source>
        <translation>未标注、不确定、未判定和票数持平的标准从不计为“否”。</translation>
    </message>
    <message>
        <source>Unnamed expert</source>
        <translation>未署名专家</translation>
    </message>
    <message>
        <source>Unscored</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Unscored: {cause}</source>
        <translation>未判定：{cause}</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Unsure only</source>
        <translation>仅不确定</translation>
    </message>
    <message>
        <source>Unvalued</source>
        <translation>未估值</translation>
    </message>
    <message>
        <source>Up to {points} points under the pass mark.</source>
        <translation>低于及格线不超过 {points} 个百分点。</translation>
    </message>
    <message>
        <source>Usable verdicts of the first run, which is the one audited.</source>
        <translation>第一次运行的有效判定，审计的就是这一次。</translation>
    </message>
    <message>
        <source>Use a passphrase of at least {n} characters.</source>
        <translation>密码至少需要 {n} 个字符。</translation>
    </message>
    <message>
        <source>Use an organisation&apos;s certificate</source>
        <translation>使用机构的证书</translation>
    </message>
    <message>
        <source>Use an organisation&apos;s certificate…</source>
        <translation>使用机构的证书…</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use the starter rates…</source>
        <translation>使用预置费率…</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>使用这些</translation>
    </message>
    <message>
        <source>Use these starter rates? Tasks that have a rate keep it.</source>
        <translation>使用这些预置费率？已有费率的任务保持不变。</translation>
    </message>
    <message>
        <source>Use this rate</source>
        <translation>使用此费率</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>价值</translation>
    </message>
    <message>
        <source>Value (95% interval)</source>
        <translation>数值（95% 区间）</translation>
    </message>
    <message>
        <source>Value by domain</source>
        <translation>各领域的价值</translation>
    </message>
    <message>
        <source>Value by domain and subset</source>
        <translation>各领域与子集的价值</translation>
    </message>
    <message>
        <source>Value by subset</source>
        <translation>各子集的价值</translation>
    </message>
    <message>
        <source>Value from a sample</source>
        <translation>由样本推算价值</translation>
    </message>
    <message>
        <source>Value from a sample…</source>
        <translation>由样本推算价值…</translation>
    </message>
    <message>
        <source>Value of all the tasks in {currency}, from the sample</source>
        <translation>由样本推算的全部任务价值（{currency}）</translation>
    </message>
    <message>
        <source>Value of each task</source>
        <translation>各任务的价值</translation>
    </message>
    <message>
        <source>Value of the tasks</source>
        <translation>任务的价值</translation>
    </message>
    <message>
        <source>Value that counts</source>
        <translation>采用的价值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>价值</translation>
    </message>
    <message>
        <source>Values are nested more than {n} deep.</source>
        <translation>数据嵌套超过 {n} 层。</translation>
    </message>
    <message>
        <source>Values given directly</source>
        <translation>直接给定的价值</translation>
    </message>
    <message>
        <source>Values given directly make {share} ({tasks}).</source>
        <translation>直接给定的价值占{share}（{tasks}）。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Verdicts that were given on unread files can be replaced only call by call.</source>
        <translation>未读取文件就给出的判定只能逐条调用来替换。</translation>
    </message>
    <message>
        <source>Verify a report</source>
        <translation>验证报告</translation>
    </message>
    <message>
        <source>Verify a report…</source>
        <translation>验证报告…</translation>
    </message>
    <message>
        <source>Versus next</source>
        <translation>对比下一名</translation>
    </message>
    <message>
        <source>Very low</source>
        <translation>极低得分</translation>
    </message>
    <message>
        <source>Very low: under {n}%</source>
        <translation>极低：低于 {n}%</translation>
    </message>
    <message>
        <source>Wage</source>
        <translation>工资</translation>
    </message>
    <message>
        <source>Wage an hour</source>
        <translation>每小时工资</translation>
    </message>
    <message>
        <source>Wage figure</source>
        <translation>工资取值</translation>
    </message>
    <message>
        <source>Wage tables</source>
        <translation>工资表</translation>
    </message>
    <message>
        <source>Wages are multiplied by {factor}, the benefits factor, for what an employer pays beyond them, such as insurance, pensions and payroll taxes.</source>
        <translation>工资乘以福利系数 {factor}，以计入雇主在工资之外的支出，如保险、养老金和工资税。</translation>
    </message>
    <message>
        <source>Wages for the rate library</source>
        <translation>费率库的工资</translation>
    </message>
    <message>
        <source>Wages in the rate library were replaced ({n}): {examples}. Rates chosen from them keep the old figures until they are chosen again.</source>
        <translation>费率库中的工资已被替换（{n}）：{examples}。此前据此选定的费率仍沿用旧数值，重新选择后才会更新。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Waiting for the calls in flight</source>
        <translation>正在等待进行中的调用</translation>
    </message>
    <message>
        <source>Waiting for {n} calls in flight, which are paid for.</source>
        <translation>正在等待 {n} 次进行中的调用，这些调用已产生费用。</translation>
    </message>
    <message>
        <source>Was due {date}</source>
        <translation>已于 {date} 到期</translation>
    </message>
    <message>
        <source>Weakly time-sensitive</source>
        <translation>弱时效性</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weighted κ</source>
        <translation>加权 κ</translation>
    </message>
    <message>
        <source>Weighted κ (95% interval)</source>
        <translation>加权 κ（95% 区间）</translation>
    </message>
    <message>
        <source>Weighted κ and α charge a miss by the square of the difference in credit, over yes/no and ordered criteria together. Exact κ counts every miss alike.</source>
        <translation>加权 κ 和 α 按给分之差的平方计算偏差，是/否标准和有序标准合并计算。精确 κ 对所有不一致一视同仁。</translation>
    </message>
    <message>
        <source>Weights changed ({n}): {examples}.</source>
        <translation>权重已更改（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Well short</source>
        <translation>相差较远</translation>
    </message>
    <message>
        <source>Were you sent a packet to mark? Drop it here, or choose Open a project…</source>
        <translation>收到了待标注的工作包？把它拖到这里，或选择“打开项目…”</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What a panel would reach, with no new calls</source>
        <translation>无需新增调用，裁判组可达到的水平</translation>
    </message>
    <message>
        <source>What arrived is saved. Running again takes up only what is left.</source>
        <translation>已收到的结果均已保存。再次运行只会处理剩余部分。</translation>
    </message>
    <message>
        <source>What did its verdicts cost?</source>
        <translation>它的判定花费了多少？</translation>
    </message>
    <message>
        <source>What differs from {judge}:</source>
        <translation>与 {judge} 的不同之处：</translation>
    </message>
    <message>
        <source>What each judge can be used for</source>
        <translation>各裁判可用于什么</translation>
    </message>
    <message>
        <source>What each model earns</source>
        <translation>各模型赚得的价值</translation>
    </message>
    <message>
        <source>What each rater said</source>
        <translation>各评分人的意见</translation>
    </message>
    <message>
        <source>What goes in it</source>
        <translation>填写内容</translation>
    </message>
    <message>
        <source>What is this work worth?</source>
        <translation>这些工作值多少？</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>请问您的姓名？</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>What may be entered in {name}</source>
        <translation>{name} 中允许输入的内容</translation>
    </message>
    <message>
        <source>What more money buys</source>
        <translation>多花钱能换来什么</translation>
    </message>
    <message>
        <source>What one response costs, on average. A response that was collected here or imported with a cost keeps its own.</source>
        <translation>一个回答的平均成本。在此收集的回答或导入时带有成本的回答，保留其自身的成本。</translation>
    </message>
    <message>
        <source>What should the client do?</source>
        <translation>客户应当怎么做？</translation>
    </message>
    <message>
        <source>What the judge should know or do differently</source>
        <translation>裁判应了解什么，或应如何调整</translation>
    </message>
    <message>
        <source>What the model was asked</source>
        <translation>向模型提出的问题</translation>
    </message>
    <message>
        <source>What the value rests on</source>
        <translation>价值的依据</translation>
    </message>
    <message>
        <source>What to call this judge in results</source>
        <translation>此裁判在结果中显示的名称</translation>
    </message>
    <message>
        <source>What would be imported</source>
        <translation>将导入的内容</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>When to give each level</source>
        <translation>各级的给分条件</translation>
    </message>
    <message>
        <source>When to give it (optional)</source>
        <translation>何时给这一级（可不填）</translation>
    </message>
    <message>
        <source>When to give {level}</source>
        <translation>何时给 {level}</translation>
    </message>
    <message>
        <source>When was it signed, and by whose clock?</source>
        <translation>何时签署，依据谁的时钟？</translation>
    </message>
    <message>
        <source>Where a criterion is not applicable, the flat list scores otherwise than the tree ({n}): {examples}.</source>
        <translation>当某条标准不适用时，平铺列表的得分与树形不同（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Where experts differ, their majority counts. Where they are evenly split, the mark is left out.</source>
        <translation>专家意见不一时以多数为准；票数持平时，该标注不计入。</translation>
    </message>
    <message>
        <source>Where it agrees</source>
        <translation>在哪些方面一致</translation>
    </message>
    <message>
        <source>Where several experts estimated a task, its hours are their mean.</source>
        <translation>多位专家估计同一任务时，取其平均工时。</translation>
    </message>
    <message>
        <source>Where the experts say</source>
        <translation>专家认为</translation>
    </message>
    <message>
        <source>Where the prompt or a sign changes, do the marks still count? If you set them aside, they and their notes stay in the history, and those criteria need marking again.</source>
        <translation>提示词或权重正负改变之处，标注是否仍然计入？若搁置，标注及其备注保留在历史中，这些标准需要重新标注。</translation>
    </message>
    <message>
        <source>Where the wage comes from</source>
        <translation>工资数据的出处</translation>
    </message>
    <message>
        <source>Where they fail</source>
        <translation>它们在哪里失分</translation>
    </message>
    <message>
        <source>Whether it allows N/A</source>
        <translation>是否允许不适用</translation>
    </message>
    <message>
        <source>Which model does best?</source>
        <translation>哪个模型表现最好？</translation>
    </message>
    <message>
        <source>Which model gave it; experts never see this</source>
        <translation>出自哪个模型；专家不可见</translation>
    </message>
    <message>
        <source>Which model should answer the tasks?</source>
        <translation>由哪个模型回答这些任务？</translation>
    </message>
    <message>
        <source>Which model was marked in {table}?</source>
        <translation>{table} 中标注的是哪个模型？</translation>
    </message>
    <message>
        <source>Which model was marked?</source>
        <translation>标注的是哪个模型？</translation>
    </message>
    <message>
        <source>Which run</source>
        <translation>运行次序</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Who gets what</source>
        <translation>分配方案</translation>
    </message>
    <message>
        <source>Who is working?</source>
        <translation>当前由谁操作？</translation>
    </message>
    <message>
        <source>Whoever has this file and its passphrase can sign as you. Choose a long one, and keep the two apart. It cannot be recovered.</source>
        <translation>任何人只要拿到此文件及其密码，就能以您的名义签署。请选用较长的密码，并将两者分开保管。密码无法找回。</translation>
    </message>
    <message>
        <source>Whose marks</source>
        <translation>标注来源</translation>
    </message>
    <message>
        <source>Whose marks are these?</source>
        <translation>这些是谁的标注？</translation>
    </message>
    <message>
        <source>Whose marks the scores and earnings rest on.</source>
        <translation>得分和所得依据谁的标注。</translation>
    </message>
    <message>
        <source>Why it is here</source>
        <translation>列入原因</translation>
    </message>
    <message>
        <source>Why it matters; experts see this</source>
        <translation>为何重要；专家可见</translation>
    </message>
    <message>
        <source>Why that is the right answer, if you wish</source>
        <translation>为什么这是正确答案（可不填）</translation>
    </message>
    <message>
        <source>Why, if you wish; it is saved with your decision</source>
        <translation>理由（选填），将随您的决定一并保存</translation>
    </message>
    <message>
        <source>Why: {causes}.</source>
        <translation>原因：{causes}。</translation>
    </message>
    <message>
        <source>Why? The report shows it</source>
        <translation>原因？报告中会显示</translation>
    </message>
    <message>
        <source>Windows does not allow the name {file}. Leave out : * ? &quot; &lt; &gt; | and words such as CON, AUX and NUL.</source>
        <translation>Windows 不允许使用名称 {file}。请去掉 : * ? &quot; &lt; &gt; | 以及 CON、AUX、NUL 之类的词。</translation>
    </message>
    <message>
        <source>Winning rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>With all {n:,} tasks estimated, the total is exact.</source>
        <translation>全部 {n:,} 个任务都估计后，总额是确切的。</translation>
    </message>
    <message>
        <source>With every ruling and later change; it flatters</source>
        <translation>计入所有裁定和后续修改；结果偏高</translation>
    </message>
    <message>
        <source>With every task at its lowest and then its highest hours, the total is {ends}.</source>
        <translation>每个任务都取最低工时、再都取最高工时，总额为 {ends}。</translation>
    </message>
    <message>
        <source>With the responses swapped it still has κ {kappa}, so it may not be reading them.</source>
        <translation>互换回答后它的 κ 仍有 {kappa}，因此它可能并未阅读回答。</translation>
    </message>
    <message>
        <source>With wages also from the 25th to the 75th percentile, it is {ends}.</source>
        <translation>若工资也从第 25 百分位取到第 75 百分位，则为 {ends}。</translation>
    </message>
    <message>
        <source>With {n:,} of {all:,} tasks estimated, the total should be within about ±{margin}%.</source>
        <translation>估计 {all:,} 个任务中的 {n:,} 个后，总额的误差应在约 ±{margin}% 以内。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Withdraw the return of {name}?</source>
        <translation>撤回 {name} 的回传？</translation>
    </message>
    <message>
        <source>Withdraw {files}?</source>
        <translation>撤回 {files}？</translation>
    </message>
    <message>
        <source>Withdrawing an import undoes it. The files can be imported again.</source>
        <translation>撤回一次导入会将其撤销。这些文件可以再次导入。</translation>
    </message>
    <message>
        <source>Withdrawn: {reason}</source>
        <translation>已撤回：{reason}</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>撤回…</translation>
    </message>
    <message>
        <source>Without the criteria on other scales</source>
        <translation>不含使用其他量表的标准</translation>
    </message>
    <message>
        <source>Wordings that differ only in case or a final stop are taken as one ({n}): {examples}.</source>
        <translation>仅大小写或句末句号不同的措辞视为同一条（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Words in double braces are filled in: {slots}. Keep the criterion last, so that the rest can be cached.</source>
        <translation>双花括号中的词会被自动替换：{slots}。请将标准放在最后，以便缓存其余部分。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Work on something that the project does not have is left out ({n}): {examples}.</source>
        <translation>针对项目中不存在的内容的工作未被合并（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>Worked disagreements</source>
        <translation>分歧示例</translation>
    </message>
    <message>
        <source>Worked disagreements disclose text: passages of responses, their criteria and the judge&apos;s reasons.</source>
        <translation>分歧示例会公开文字：回答中的段落、相应的标准和裁判的理由。</translation>
    </message>
    <message>
        <source>Working as</source>
        <translation>当前用户</translation>
    </message>
    <message>
        <source>Working hours a year</source>
        <translation>每年工时</translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Working out the forecast…</source>
        <translation>正在预估…</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>填写备注</translation>
    </message>
    <message>
        <source>Write some guidance or choose an example, or the new judge would be the old one.</source>
        <translation>请填写指导说明或选择示例，否则新裁判与原裁判没有区别。</translation>
    </message>
    <message>
        <source>Write the requests to a file, to run on another machine</source>
        <translation>把请求写入文件，在另一台机器上运行</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>撰写</translation>
    </message>
    <message>
        <source>Writing a note</source>
        <translation>正在填写备注</translation>
    </message>
    <message>
        <source>Writing and signing the report</source>
        <translation>正在生成并签署报告</translation>
    </message>
    <message>
        <source>Writing the packet for {name}</source>
        <translation>正在写入 {name} 的工作包</translation>
    </message>
    <message>
        <source>Writing the packets</source>
        <translation>正在写入工作包</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Wrote {requests} to {file}.</source>
        <translation>已将 {requests}写入 {file}。</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Yes for {uses}.</source>
        <translation>可用于{uses}。</translation>
    </message>
    <message>
        <source>Yes, or the fault is present</source>
        <translation>是，或存在此问题</translation>
    </message>
    <message>
        <source>Yes, shared</source>
        <translation>共同标注中的“是”</translation>
    </message>
    <message>
        <source>Yes-rate</source>
        <translation>“是”的比例</translation>
    </message>
    <message>
        <source>Yes. Figures recomputed from the evidence inside it: {n:,}. That does not show that the marks are true.</source>
        <translation>是。根据其内附证据重新计算的数字：{n:,} 个。这并不证明标注属实。</translation>
    </message>
    <message>
        <source>Yes. On all {n:,} pages every word, figure and mark of a chart is in its place, and no picture is laid over them.</source>
        <translation>是。全部 {n:,} 页上的每个文字、数字和图表标记都在其位，也没有图片覆盖在上面。</translation>
    </message>
    <message>
        <source>You already have a signing identity, and it was left as it is.</source>
        <translation>您已有签名身份，未作更改。</translation>
    </message>
    <message>
        <source>You are asked only once. The opened copy stays on this computer, not encrypted.</source>
        <translation>只需输入一次。打开后的副本保存在本机，不再加密。</translation>
    </message>
    <message>
        <source>You are this task&apos;s author, so another expert must review it.</source>
        <translation>您是此任务的作者，须由另一位专家审核。</translation>
    </message>
    <message>
        <source>You are working as {name}.</source>
        <translation>当前用户：{name}。</translation>
    </message>
    <message>
        <source>You asked for changes, so a third expert must decide.</source>
        <translation>修改要求由您提出，须由第三位专家决定。</translation>
    </message>
    <message>
        <source>You can carry on and save it again; the latest holds everything.</source>
        <translation>您可以继续工作并再次保存；最新的一份包含全部内容。</translation>
    </message>
    <message>
        <source>You can close onemb. The results take up to a day. Until you collect them, leave the tasks as they are.</source>
        <translation>您可以关闭 onemb。结果最多需要一天。收取之前，请不要改动任务。</translation>
    </message>
    <message>
        <source>You can go on marking meanwhile.</source>
        <translation>在此期间您可以继续标注。</translation>
    </message>
    <message>
        <source>You can go on working. To report it, send {file}, which holds no keys and none of your texts.</source>
        <translation>您可以继续工作。如需反馈，请发送 {file}，其中不含密钥，也不含您的任何文本。</translation>
    </message>
    <message>
        <source>You declare it, for marks that were not drawn here.</source>
        <translation>对于并非在此抽样的标注，由您自行声明。</translation>
    </message>
    <message>
        <source>You do not have permission to read {file}.</source>
        <translation>您没有读取 {file} 的权限。</translation>
    </message>
    <message>
        <source>You have no signing identity yet. Create one first.</source>
        <translation>您还没有签名身份。请先创建。</translation>
    </message>
    <message>
        <source>You have none yet. It is made when you first sign.</source>
        <translation>您还没有签名身份，首次签署时将会创建。</translation>
    </message>
    <message>
        <source>You have not marked this criterion on this response yet.</source>
        <translation>您尚未在这份回答上标注过此标准。</translation>
    </message>
    <message>
        <source>You have not marked this response yourself.</source>
        <translation>您自己尚未标注这份回答。</translation>
    </message>
    <message>
        <source>You have not marked this response.</source>
        <translation>您还没有标注这个回答。</translation>
    </message>
    <message>
        <source>You have not remembered anybody yet.</source>
        <translation>您还没有记住任何签署人。</translation>
    </message>
    <message>
        <source>You have reviewed this task, so you cannot be its author.</source>
        <translation>您审核过此任务，因此不能成为其作者。</translation>
    </message>
    <message>
        <source>You have yet to finish marking this response. Once you have read this call, your later marks on it are not blind, and are left out of the agreement figures.</source>
        <translation>您尚未标完这份回答。查看此调用后，您对该回答的后续标注将不属于盲评，也不计入一致性指标。</translation>
    </message>
    <message>
        <source>You sign as {name}, with a certificate that is valid until {date}.</source>
        <translation>您以 {name} 的名义签署，证书有效期至 {date}。</translation>
    </message>
    <message>
        <source>You sign as {name}. Readers need your certificate to confirm that.</source>
        <translation>您以 {name} 的名义签署。读者需要您的证书才能确认。</translation>
    </message>
    <message>
        <source>You stopped the marking after batch {batch} of {batches}.</source>
        <translation>您在第 {batch} 批（共 {batches} 批）之后停止了标注。</translation>
    </message>
    <message>
        <source>You stopped the run.</source>
        <translation>您已停止运行。</translation>
    </message>
    <message>
        <source>You will be asked for that passphrase when you sign.</source>
        <translation>签署时将要求输入该密码。</translation>
    </message>
    <message>
        <source>You will sign with the certificate in {file}.</source>
        <translation>今后将使用 {file} 中的证书签署。</translation>
    </message>
    <message>
        <source>Your estimate: {hours} h…</source>
        <translation>您的估计：{hours} 小时…</translation>
    </message>
    <message>
        <source>Your hours</source>
        <translation>您估计的工时</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Your reason</source>
        <translation>您的理由</translation>
    </message>
    <message>
        <source>Your reason, for the third expert</source>
        <translation>您的理由，供第三位专家参考</translation>
    </message>
    <message>
        <source>Your ruling</source>
        <translation>您的裁定</translation>
    </message>
    <message>
        <source>Your signing identity</source>
        <translation>您的签名身份</translation>
    </message>
    <message>
        <source>Your signing identity needs its passphrase.</source>
        <translation>使用签名身份需要输入密码。</translation>
    </message>
    <message>
        <source>Your work is saved as you go. Then save the return file and send it to {lead}.</source>
        <translation>您的工作会随时保存。完成后请保存回传文件并发给{lead}。</translation>
    </message>
    <message>
        <source>Your work is saved as you go. To carry on later, open the file again.</source>
        <translation>您的工作会随时保存。之后要继续，再次打开该文件即可。</translation>
    </message>
    <message>
        <source>Your work is saved on this computer, but {lead} gets it only in a return file. Save one now?</source>
        <translation>您的工作已保存在本机，但{lead}只能通过回传文件收到。现在保存一份吗？</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>a built-in example</source>
        <translation>一个内置示例</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>a year</source>
        <translation>每年</translation>
    </message>
    <message>
        <source>about {hours:,} h left</source>
        <translation>约剩 {hours:,} 小时</translation>
    </message>
    <message>
        <source>about {minutes} min left</source>
        <translation>约剩 {minutes} 分钟</translation>
    </message>
    <message>
        <source>accepted suggestion</source>
        <translation>已采纳的建议</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>all keys</source>
        <translation>全部快捷键</translation>
    </message>
    <message>
        <source>an hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已回复</translation>
    </message>
    <message>
        <source>answered by {model}</source>
        <translation>由 {model} 回复</translation>
    </message>
    <message>
        <source>as of {date}</source>
        <translation>截至 {date}</translation>
    </message>
    <message>
        <source>attachments that were not found at import</source>
        <translation>导入时未找到的附件</translation>
    </message>
    <message>
        <source>attachments, since the judge was made before they were sent</source>
        <translation>附件（创建此裁判时还不发送附件）</translation>
    </message>
    <message>
        <source>baseline less test, in points</source>
        <translation>baseline 减去 test（百分点）</translation>
    </message>
    <message>
        <source>blind: {answer}</source>
        <translation>盲评：{answer}</translation>
    </message>
    <message>
        <source>blocked by the provider&apos;s content filter</source>
        <translation>被服务商的内容过滤拦截</translation>
    </message>
    <message>
        <source>budget {amount}</source>
        <translation>预算 {amount}</translation>
    </message>
    <message>
        <source>but the pasted total is {total:g}</source>
        <translation>但粘贴的总分是 {total:g}</translation>
    </message>
    <message>
        <source>by the experts</source>
        <translation>按专家</translation>
    </message>
    <message>
        <source>by the judge</source>
        <translation>按裁判</translation>
    </message>
    <message>
        <source>collected</source>
        <translation>已收取</translation>
    </message>
    <message>
        <source>column {name}: {problem}</source>
        <translation>{name} 列：{problem}</translation>
    </message>
    <message>
        <source>conflicting verdicts</source>
        <translation>判定相互矛盾</translation>
    </message>
    <message>
        <source>connection stalled or dropped</source>
        <translation>连接停滞或中断</translation>
    </message>
    <message>
        <source>cost of one response to each of {tasks}</source>
        <translation>{tasks}各回答一次的成本</translation>
    </message>
    <message>
        <source>criterion left out of the reply</source>
        <translation>回复遗漏了该标准</translation>
    </message>
    <message>
        <source>criterion {number}: {problem}</source>
        <translation>标准 {number}：{problem}</translation>
    </message>
    <message>
        <source>damaged files</source>
        <translation>已损坏的文件</translation>
    </message>
    <message>
        <source>each line is a 95% interval</source>
        <translation>每条线是 95% 区间</translation>
    </message>
    <message>
        <source>earned</source>
        <translation>获得的价值</translation>
    </message>
    <message>
        <source>earned; the line joins the models that no cheaper one matches</source>
        <translation>获得的价值；连线上的模型没有更便宜的模型可比肩</translation>
    </message>
    <message>
        <source>embedded files</source>
        <translation>嵌入的文件</translation>
    </message>
    <message>
        <source>estimated {amount}</source>
        <translation>估算为 {amount}</translation>
    </message>
    <message>
        <source>estimates far apart</source>
        <translation>相差很大的估计</translation>
    </message>
    <message>
        <source>every model passes</source>
        <translation>所有模型都通过</translation>
    </message>
    <message>
        <source>every model scores very low</source>
        <translation>所有模型得分都极低</translation>
    </message>
    <message>
        <source>exact κ on {scale}</source>
        <translation>{scale} 上的精确 κ</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>extra yes marks per 100</source>
        <translation>每 100 条多判的“是”</translation>
    </message>
    <message>
        <source>field {name}: {problem}</source>
        <translation>字段 {name}：{problem}</translation>
    </message>
    <message>
        <source>files of a kind that cannot be read</source>
        <translation>无法读取的文件类型</translation>
    </message>
    <message>
        <source>files that match less than the best ten</source>
        <translation>匹配度不及前十个的文件</translation>
    </message>
    <message>
        <source>files that need a password</source>
        <translation>需要密码的文件</translation>
    </message>
    <message>
        <source>files too large to read</source>
        <translation>太大而无法读取的文件</translation>
    </message>
    <message>
        <source>folders of documents</source>
        <translation>文档文件夹</translation>
    </message>
    <message>
        <source>given as {amount}</source>
        <translation>给定为 {amount}</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>group</source>
        <translation>职业大类</translation>
    </message>
    <message>
        <source>high figure</source>
        <translation>高位数</translation>
    </message>
    <message>
        <source>higher marks, of 100; on penalties, stricter</source>
        <translation>评得更高（满分 100）；扣分项上即更严</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>how charts are drawn</source>
        <translation>图表的外观</translation>
    </message>
    <message>
        <source>how diagrams are drawn</source>
        <translation>图示的外观</translation>
    </message>
    <message>
        <source>how equations are set</source>
        <translation>公式的排版</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>in {n} cell</source>
        <translation>出现在 {n} 个单元格中</translation>
    </message>
    <message>
        <source>in {n} cells</source>
        <translation>出现在 {n} 个单元格中</translation>
    </message>
    <message>
        <source>included</source>
        <translation>已包含</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>it answered with error {code}</source>
        <translation>它返回了错误 {code}</translation>
    </message>
    <message>
        <source>it could not be reached</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>it gave no verdict</source>
        <translation>它未给出判定</translation>
    </message>
    <message>
        <source>it refused the request</source>
        <translation>它拒绝了请求</translation>
    </message>
    <message>
        <source>its answer is not a timestamp</source>
        <translation>它的应答不是时间戳</translation>
    </message>
    <message>
        <source>its timestamp is not for this report</source>
        <translation>它的时间戳不属于本报告</translation>
    </message>
    <message>
        <source>judge</source>
        <translation>裁判模型</translation>
    </message>
    <message>
        <source>k, the number of samples</source>
        <translation>k（样本数）</translation>
    </message>
    <message>
        <source>low figure</source>
        <translation>低位数</translation>
    </message>
    <message>
        <source>marking criteria</source>
        <translation>逐条标注</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均数</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>model-labelled marks</source>
        <translation>由模型给出的标注</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>needs an answer</source>
        <translation>需要回答</translation>
    </message>
    <message>
        <source>never arrived</source>
        <translation>未送达</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no saved value</source>
        <translation>未保存结果</translation>
    </message>
    <message>
        <source>no such page</source>
        <translation>没有这一页</translation>
    </message>
    <message>
        <source>no usable reply</source>
        <translation>无有效回复</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not blind</source>
        <translation>非盲评</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>not run before its batch expired or was cancelled</source>
        <translation>批处理过期或取消前未运行</translation>
    </message>
    <message>
        <source>not timed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>nothing that the judge can read</source>
        <translation>没有裁判能读的内容</translation>
    </message>
    <message>
        <source>of {n:,}</source>
        <translation>/ {n:,}</translation>
    </message>
    <message>
        <source>one estimate</source>
        <translation>单个估计</translation>
    </message>
    <message>
        <source>onemb cannot read this kind of file.</source>
        <translation>onemb 无法读取这类文件。</translation>
    </message>
    <message>
        <source>onemb chose these examples from among the gravest errors. They need not be typical.</source>
        <translation>这些示例由 onemb 从最严重的错误中挑选，不一定具有代表性。</translation>
    </message>
    <message>
        <source>onemb projects</source>
        <translation>onemb 项目</translation>
    </message>
    <message>
        <source>onemb sends batches only to OpenAI and Anthropic, not to {server}.</source>
        <translation>onemb 只向 OpenAI 和 Anthropic 发送批处理，不支持 {server}。</translation>
    </message>
    <message>
        <source>onemb will stop waiting, and can then never collect these results. The provider may still charge for them, and running again pays anew. Give up only a batch that is lost.</source>
        <translation>onemb 将不再等待，此后无法再收取这些结果。服务商仍可能收费，再次运行还要重新付费。只有批处理确已丢失时才应放弃。</translation>
    </message>
    <message>
        <source>onemb works here, with {n} warning.</source>
        <translation>onemb 可以在此运行，有 {n} 条提醒。</translation>
    </message>
    <message>
        <source>onemb works here, with {n} warnings.</source>
        <translation>onemb 可以在此运行，有 {n} 条提醒。</translation>
    </message>
    <message>
        <source>onemb&apos;s own folder</source>
        <translation>onemb 自己的文件夹</translation>
    </message>
    <message>
        <source>p. {n}</source>
        <translation>第 {n} 页</translation>
    </message>
    <message>
        <source>pass mark in %; the dashed line is the project&apos;s</source>
        <translation>及格线（%）；虚线为本项目的及格线</translation>
    </message>
    <message>
        <source>pass/fail decisions</source>
        <translation>判定及格与否</translation>
    </message>
    <message>
        <source>pass@k is the chance that at least one of k samples passes; pass^k is the chance that all k do.</source>
        <translation>pass@k 是 k 个样本中至少一个通过的概率；pass^k 是 k 个全部通过的概率。</translation>
    </message>
    <message>
        <source>pass@k: at least one of k passes</source>
        <translation>pass@k：k 次中至少一次通过</translation>
    </message>
    <message>
        <source>pass^k: all k pass</source>
        <translation>pass^k：k 次全部通过</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>pictures that cannot be read</source>
        <translation>无法读取的图片</translation>
    </message>
    <message>
        <source>points by which {first} is ahead of {second}</source>
        <translation>{first} 领先 {second} 的百分点</translation>
    </message>
    <message>
        <source>prepared for {client}</source>
        <translation>呈送 {client}</translation>
    </message>
    <message>
        <source>ranking models</source>
        <translation>为模型排名</translation>
    </message>
    <message>
        <source>reporting scores</source>
        <translation>报告得分</translation>
    </message>
    <message>
        <source>responses</source>
        <translation>回答数</translation>
    </message>
    <message>
        <source>rulings</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>run {n}</source>
        <translation>第 {n} 次</translation>
    </message>
    <message>
        <source>sample {n}</source>
        <translation>样本 {n}</translation>
    </message>
    <message>
        <source>scanned pages</source>
        <translation>扫描页</translation>
    </message>
    <message>
        <source>score in %, each on its own tasks; the dashed line is the pass mark</source>
        <translation>得分（%），各按其自身的任务计算；虚线为及格线</translation>
    </message>
    <message>
        <source>score in %; the dashed line is the pass mark</source>
        <translation>得分（%）；虚线为及格线</translation>
    </message>
    <message>
        <source>server error</source>
        <translation>服务器错误</translation>
    </message>
    <message>
        <source>shown as {value}</source>
        <translation>显示为 {value}</translation>
    </message>
    <message>
        <source>simulated marks</source>
        <translation>模拟标注</translation>
    </message>
    <message>
        <source>slide {n}</source>
        <translation>幻灯片 {n}</translation>
    </message>
    <message>
        <source>starter rate</source>
        <translation>预置费率</translation>
    </message>
    <message>
        <source>still reading</source>
        <translation>仍在读取</translation>
    </message>
    <message>
        <source>stopped the run</source>
        <translation>导致运行停止</translation>
    </message>
    <message>
        <source>strict κ</source>
        <translation>严格 κ</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>tasks passed, in %</source>
        <translation>通过的任务（%）</translation>
    </message>
    <message>
        <source>text beyond a page&apos;s edge</source>
        <translation>超出页面边缘的文字</translation>
    </message>
    <message>
        <source>the answer to criterion {n} on response {letter}</source>
        <translation>回答 {letter} 在标准 {n} 上的答案</translation>
    </message>
    <message>
        <source>the audit lead</source>
        <translation>审计负责人</translation>
    </message>
    <message>
        <source>the criteria</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>the dashed line is the pass mark</source>
        <translation>虚线为及格线</translation>
    </message>
    <message>
        <source>the experts were tied or unsure</source>
        <translation>专家平票或不确定</translation>
    </message>
    <message>
        <source>the files of responses and tasks</source>
        <translation>回答和任务的文件</translation>
    </message>
    <message>
        <source>the model refused</source>
        <translation>模型拒绝回答</translation>
    </message>
    <message>
        <source>the note on criterion {n} of response {letter}</source>
        <translation>回答 {letter} 在标准 {n} 上的备注</translation>
    </message>
    <message>
        <source>the panel could not decide</source>
        <translation>裁判组未能作出判定</translation>
    </message>
    <message>
        <source>the parts that match least, for lack of room</source>
        <translation>匹配度最低的部分（空间不足）</translation>
    </message>
    <message>
        <source>the pictures and pages beyond what one call holds</source>
        <translation>超出单次调用容量的图片和页面</translation>
    </message>
    <message>
        <source>the pictures on pages</source>
        <translation>页面上的图片</translation>
    </message>
    <message>
        <source>the project&apos;s settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>the quote for criterion {n} of response {letter}</source>
        <translation>回答 {letter} 在标准 {n} 上的引文</translation>
    </message>
    <message>
        <source>the random sample</source>
        <translation>随机样本</translation>
    </message>
    <message>
        <source>the reference answers</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>the request has changed since it was sent</source>
        <translation>请求在发送后已有改动</translation>
    </message>
    <message>
        <source>the responses with their files</source>
        <translation>回答及其文件</translation>
    </message>
    <message>
        <source>the same in another place, size or colour</source>
        <translation>相同内容，但位置、大小或颜色不同</translation>
    </message>
    <message>
        <source>the server sent something else</source>
        <translation>服务器返回了非预期内容</translation>
    </message>
    <message>
        <source>the sheet of paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>the task&apos;s {file}</source>
        <translation>任务的 {file}</translation>
    </message>
    <message>
        <source>the tasks&apos; prompts</source>
        <translation>任务提示词</translation>
    </message>
    <message>
        <source>the values of formulas that have none saved</source>
        <translation>未保存结果的公式的值</translation>
    </message>
    <message>
        <source>their attachments</source>
        <translation>其附件</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>to be collected</source>
        <translation>待收取</translation>
    </message>
    <message>
        <source>too long for the model</source>
        <translation>超出模型的长度上限</translation>
    </message>
    <message>
        <source>too many requests</source>
        <translation>请求过多</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>不足 1%</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>verdict copied from the response</source>
        <translation>判定照抄自回答</translation>
    </message>
    <message>
        <source>wage</source>
        <translation>工资</translation>
    </message>
    <message>
        <source>weighted κ</source>
        <translation>加权 κ</translation>
    </message>
    <message>
        <source>what lies past the most that is read</source>
        <translation>超出读取上限的部分</translation>
    </message>
    <message>
        <source>which tasks a judge was tuned on</source>
        <translation>裁判模型在哪些任务上调优过</translation>
    </message>
    <message>
        <source>which tasks are excluded</source>
        <translation>哪些任务已被排除</translation>
    </message>
    <message>
        <source>which tasks are in the Lite subset</source>
        <translation>哪些任务属于 Lite 子集</translation>
    </message>
    <message>
        <source>with benefits</source>
        <translation>含福利</translation>
    </message>
    <message>
        <source>year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>“是”或“否”</translation>
    </message>
    <message>
        <source>{address} cannot be reached. Check that the server is running and the network is up.</source>
        <translation>无法连接 {address}。请检查服务器是否在运行、网络是否正常。</translation>
    </message>
    <message>
        <source>{address} has no batches, or does not know this one under this key.</source>
        <translation>{address} 不支持批处理，或在此密钥下找不到该批处理。</translation>
    </message>
    <message>
        <source>{address} has no model {model}, or is the wrong address. It says: {message}</source>
        <translation>{address} 上没有模型 {model}，或地址有误。服务器提示：{message}</translation>
    </message>
    <message>
        <source>{address} has turned every call away for minutes: it is overloaded, or a daily quota is spent.</source>
        <translation>{address} 已连续几分钟拒绝所有调用：它已过载，或当日配额已用完。</translation>
    </message>
    <message>
        <source>{address} needs a key. Enter one, then run again.</source>
        <translation>{address} 需要密钥。请输入密钥后再次运行。</translation>
    </message>
    <message>
        <source>{address} redirects elsewhere, and nothing is sent on. Use the final address.</source>
        <translation>{address} 重定向到了其他地址，未转发任何内容。请使用最终地址。</translation>
    </message>
    <message>
        <source>{address} refuses the key, or its use of this model. Enter another, then run again.</source>
        <translation>{address} 拒绝了该密钥，或不允许其使用此模型。请更换密钥后再次运行。</translation>
    </message>
    <message>
        <source>{address} sent something other than a batch.</source>
        <translation>{address} 返回的不是批处理。</translation>
    </message>
    <message>
        <source>{ahead} over {behind}</source>
        <translation>{ahead} 领先 {behind}</translation>
    </message>
    <message>
        <source>{amount} an hour is hard to believe. Is the wage for an hour, a month or a year?</source>
        <translation>每小时 {amount} 难以置信。这是时薪、月薪还是年薪？</translation>
    </message>
    <message>
        <source>{at:,} of {all:,}</source>
        <translation>{at:,}/{all:,}</translation>
    </message>
    <message>
        <source>{at:,} of {all:,} estimated</source>
        <translation>已估计 {at:,} / {all:,}</translation>
    </message>
    <message>
        <source>{axis}, on a logarithmic scale</source>
        <translation>{axis}（对数刻度）</translation>
    </message>
    <message>
        <source>{column} in row {row} is longer than the {n:,} characters that a workbook&apos;s cell holds, so nothing was written. Save it as CSV instead.</source>
        <translation>第 {row} 行的 {column} 超过了工作簿单元格的 {n:,} 字符上限，因此未写入任何内容。请改存为 CSV。</translation>
    </message>
    <message>
        <source>{column}: detail</source>
        <translation>{column}：详情</translation>
    </message>
    <message>
        <source>{cost} spent</source>
        <translation>已花费 {cost}</translation>
    </message>
    <message>
        <source>{currency} needs no rate to be converted into itself.</source>
        <translation>{currency} 换算为自身无需汇率。</translation>
    </message>
    <message>
        <source>{done:,} of {all:,} calls</source>
        <translation>{done:,}/{all:,} 次调用</translation>
    </message>
    <message>
        <source>{done:,} of {all:,} marked</source>
        <translation>已标注 {done:,}/{all:,}</translation>
    </message>
    <message>
        <source>{done:,} of {all:,} responses</source>
        <translation>{done:,}/{all:,} 份回答</translation>
    </message>
    <message>
        <source>{done:,} of {all:,} ruled, {left:,} waiting</source>
        <translation>共 {all:,} 项，已裁定 {done:,} 项，待裁定 {left:,} 项</translation>
    </message>
    <message>
        <source>{drawn:,} of {all:,} tasks were drawn at random.</source>
        <translation>从 {all:,} 个任务中随机抽取了 {drawn:,} 个。</translation>
    </message>
    <message>
        <source>{earned} of {assessed} assessed</source>
        <translation>{earned}（已评估 {assessed}）</translation>
    </message>
    <message>
        <source>{earned} of {assessed} assessed, {undecided} undecided</source>
        <translation>已评估的 {assessed} 中的 {earned}，另有 {undecided} 未定</translation>
    </message>
    <message>
        <source>{field}: {problem}</source>
        <translation>{field}：{problem}</translation>
    </message>
    <message>
        <source>{file} (cannot be read)</source>
        <translation>{file}（无法读取）</translation>
    </message>
    <message>
        <source>{file} already exists, and onemb never replaces a project. Choose another name.</source>
        <translation>{file} 已存在，onemb 不会覆盖项目。请另取名称。</translation>
    </message>
    <message>
        <source>{file} already exists. Choose another name.</source>
        <translation>{file} 已存在。请另取名称。</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>{file} already holds something other than requests. Choose another name.</source>
        <translation>{file} 已有请求以外的内容。请换一个名称。</translation>
    </message>
    <message>
        <source>{file} cannot be read as a picture. Save the logo as PNG or JPEG.</source>
        <translation>无法把 {file} 作为图片读取。请把徽标另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>{file} cannot be read: {reason}</source>
        <translation>无法读取 {file}：{reason}</translation>
    </message>
    <message>
        <source>{file} cannot be read: {reason}.</source>
        <translation>无法读取 {file}：{reason}。</translation>
    </message>
    <message>
        <source>{file} cannot be replaced: it is open in another program, or read-only. Close it and try again.</source>
        <translation>无法替换 {file}：它已在其他程序中打开，或为只读。请关闭后重试。</translation>
    </message>
    <message>
        <source>{file} cannot be written: it or its folder is read-only. Use a folder that you can write to.</source>
        <translation>无法写入 {file}：该文件或其所在文件夹为只读。请使用有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>{file} cannot be written: {reason}.</source>
        <translation>无法写入 {file}：{reason}。</translation>
    </message>
    <message>
        <source>{file} could not be read or written, so nothing changed. The disk may be full or disconnected.</source>
        <translation>无法读写 {file}，因此未作任何更改。磁盘可能已满或已断开连接。</translation>
    </message>
    <message>
        <source>{file} does not hold both a private key and its certificate. Export it again with both.</source>
        <translation>{file} 未同时包含私钥及其证书。请重新导出，并包含两者。</translation>
    </message>
    <message>
        <source>{file} does not say whose marks these are.</source>
        <translation>{file} 未注明这些是谁的标注。</translation>
    </message>
    <message>
        <source>{file} holds your work: {work}. Allow about {hours} h.</source>
        <translation>{file} 中是您的工作：{work}。大约需要 {hours} 小时。</translation>
    </message>
    <message>
        <source>{file} is a packet. Open the project itself.</source>
        <translation>{file} 是工作包。请打开项目本身。</translation>
    </message>
    <message>
        <source>{file} is a project and not a packet, so it has no return.</source>
        <translation>{file} 是项目而不是工作包，因此没有回传文件。</translation>
    </message>
    <message>
        <source>{file} is a project, and onemb never writes over one. Choose another name.</source>
        <translation>{file} 是项目文件，onemb 绝不会覆盖项目。请另选名称。</translation>
    </message>
    <message>
        <source>{file} is a return. The audit lead merges it into the project, on Team.</source>
        <translation>{file} 是回传文件。请由审计负责人在“团队”页将它合并到项目中。</translation>
    </message>
    <message>
        <source>{file} is a return: an expert&apos;s work, for the audit lead. If you are the expert, send it to the lead. If you are the lead, choose the project to merge it into.</source>
        <translation>{file} 是回传文件，内有专家交给审计负责人的工作。如果您是专家，请把它发给负责人；如果您是负责人，请选择要合并到的项目。</translation>
    </message>
    <message>
        <source>{file} is a whole project, with its history. Import it by itself into a new project; to add its marks here, export them as a table.</source>
        <translation>{file} 是带有历史的完整项目。请把它单独导入到新项目；若要把其中的标注加入这里，请将其导出为表格。</translation>
    </message>
    <message>
        <source>{file} is a whole project. Import it by itself.</source>
        <translation>{file} 是完整的项目。请单独导入。</translation>
    </message>
    <message>
        <source>{file} is damaged or from a newer onemb. Restore it, or make a new identity.</source>
        <translation>{file} 已损坏，或来自更新版本的 onemb。请恢复该文件，或新建身份。</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not a certificate with its key. Choose a .p12 or .pfx file.</source>
        <translation>{file} 已损坏，或不是带密钥的证书。请选择 .p12 或 .pfx 文件。</translation>
    </message>
    <message>
        <source>{file} is damaged.</source>
        <translation>{file} 已损坏。</translation>
    </message>
    <message>
        <source>{file} is damaged. Open a backup of it instead.</source>
        <translation>{file} 已损坏。请改为打开其备份。</translation>
    </message>
    <message>
        <source>{file} is encrypted. The audit lead has its passphrase.</source>
        <translation>{file} 已加密。请向审计负责人索取密码。</translation>
    </message>
    <message>
        <source>{file} is larger than {size} MB.</source>
        <translation>{file} 超过 {size} MB。</translation>
    </message>
    <message>
        <source>{file} is locked by another program or an import, so nothing changed. Try again when it is done.</source>
        <translation>{file} 正被其他程序或导入操作占用，因此未作任何更改。请待其结束后重试。</translation>
    </message>
    <message>
        <source>{file} is no name for a project. Give the project first, then the files.</source>
        <translation>{file} 不能用作项目名称。请先指定项目，再指定文件。</translation>
    </message>
    <message>
        <source>{file} is not a certificate. Ask the signer for their .pem file.</source>
        <translation>{file} 不是证书。请向签署人索取其 .pem 文件。</translation>
    </message>
    <message>
        <source>{file} is not a return file, and was left as it is. Choose a name that ends in {ending}.</source>
        <translation>{file} 不是回传文件，未作改动。请选择以 {ending} 结尾的名称。</translation>
    </message>
    <message>
        <source>{file} is not an onemb project, and was left as it is. Choose a .onemb file.</source>
        <translation>{file} 不是 onemb 项目，未作更改。请选择 .onemb 文件。</translation>
    </message>
    <message>
        <source>{file} is not an ordinary file.</source>
        <translation>{file} 不是普通文件。</translation>
    </message>
    <message>
        <source>{file} is not the sample&apos;s report, and was left as it is. Choose another folder.</source>
        <translation>{file} 不是示例项目的报告，未作更改。请另选文件夹。</translation>
    </message>
    <message>
        <source>{file} is not this signer&apos;s certificate.</source>
        <translation>{file} 不是该签署人的证书。</translation>
    </message>
    <message>
        <source>{file} is one of this project&apos;s packets. Merge the work in it, or open it as its expert would?</source>
        <translation>{file} 是本项目的工作包。要合并其中的工作，还是以专家的身份打开它？</translation>
    </message>
    <message>
        <source>{file} is saved. Fill it in with your spreadsheet program, then import it.</source>
        <translation>{file} 已保存。请用电子表格程序填写后再导入。</translation>
    </message>
    <message>
        <source>{file} is whole, nothing in it is missing, and every mark matches its log.</source>
        <translation>{file} 完好无缺，每条标注都与日志一致。</translation>
    </message>
    <message>
        <source>{file} must end in {endings}.</source>
        <translation>{file} 必须以 {endings} 结尾。</translation>
    </message>
    <message>
        <source>{file} needs its passphrase.</source>
        <translation>{file} 需要密码。</translation>
    </message>
    <message>
        <source>{file} was imported before, and is passed over.</source>
        <translation>{file} 此前已导入，本次跳过。</translation>
    </message>
    <message>
        <source>{file} was made by a newer onemb, and was left as it is. Update onemb to open it.</source>
        <translation>{file} 由更新版本的 onemb 创建，未作更改。请升级 onemb 后再打开。</translation>
    </message>
    <message>
        <source>{file} was read as {encoding}.</source>
        <translation>{file} 已按 {encoding} 读取。</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file} 第 {line} 行</translation>
    </message>
    <message>
        <source>{file}, line {line}: the file does not say whose mark this is.</source>
        <translation>{file} 第 {line} 行：文件未注明这是谁的标注。</translation>
    </message>
    <message>
        <source>{file}, sheet {sheet}</source>
        <translation>{file}，工作表 {sheet}</translation>
    </message>
    <message>
        <source>{first} and {second} cannot be compared.</source>
        <translation>{first} 与 {second} 无法比较。</translation>
    </message>
    <message>
        <source>{first} and {second} cannot be told apart.</source>
        <translation>{first} 与 {second} 难分高下。</translation>
    </message>
    <message>
        <source>{first} is measurably ahead of {second}.</source>
        <translation>{first} 显著领先于 {second}。</translation>
    </message>
    <message>
        <source>{first} leads with the incomplete responses left out. Over all responses begun it would score {own}, and {second} {other}.</source>
        <translation>不计未完成的回答时，{first} 领先。计入所有已开始标注的回答，它的得分为 {own}，{second} 为 {other}。</translation>
    </message>
    <message>
        <source>{folder} can be written, and has {n:,} MB free.</source>
        <translation>{folder} 可以写入，剩余空间 {n:,} MB。</translation>
    </message>
    <message>
        <source>{host} gave no timestamp: {reason}. No report was written. Try again, or sign without a timestamp.</source>
        <translation>{host} 没有给出时间戳：{reason}。未写出报告。请重试，或不加时间戳签署。</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation>{hours} 小时</translation>
    </message>
    <message>
        <source>{hours} hours is over three months of full-time work.</source>
        <translation>{hours} 小时超过了三个月的全职工作量。</translation>
    </message>
    <message>
        <source>{hours} hours is under five minutes.</source>
        <translation>{hours} 小时不足五分钟。</translation>
    </message>
    <message>
        <source>{judge} (falls short)</source>
        <translation>{judge}（未达标）</translation>
    </message>
    <message>
        <source>{judge} (meets the bar)</source>
        <translation>{judge}（达到门槛）</translation>
    </message>
    <message>
        <source>{judge} (meets the bar, with exceptions)</source>
        <translation>{judge}（达到门槛，但有例外）</translation>
    </message>
    <message>
        <source>{judge} and the experts disagree on {n} mark</source>
        <translation>{judge} 与专家在 {n} 条标注上有分歧</translation>
    </message>
    <message>
        <source>{judge} and the experts disagree on {n} marks</source>
        <translation>{judge} 与专家在 {n} 条标注上有分歧</translation>
    </message>
    <message>
        <source>{judge} cannot be audited yet.</source>
        <translation>尚无法审计 {judge}。</translation>
    </message>
    <message>
        <source>{judge} comes first of the {n} judges compared</source>
        <translation>在所比较的 {n} 个裁判中，{judge} 排第一</translation>
    </message>
    <message>
        <source>{judge} does not mark criteria well enough</source>
        <translation>{judge} 的逐条标注不够好</translation>
    </message>
    <message>
        <source>{judge} fixed {fixed:,} and broke {broken:,}; still wrong: {wrong:,}.</source>
        <translation>{judge} 改对 {fixed:,} 条，改坏 {broken:,} 条；仍然错误：{wrong:,} 条。</translation>
    </message>
    <message>
        <source>{judge} gets {n:,} wrong.</source>
        <translation>{judge} 判错 {n:,} 条。</translation>
    </message>
    <message>
        <source>{judge} has no verdicts on these marks yet.</source>
        <translation>{judge} 在这些标注上还没有判定。</translation>
    </message>
    <message>
        <source>{judge} has no verdicts within this report&apos;s scope.</source>
        <translation>{judge} 在本报告的范围内没有判定。</translation>
    </message>
    <message>
        <source>{judge} has {requests} out as a batch.</source>
        <translation>{judge} 有 {requests}正在批处理中。</translation>
    </message>
    <message>
        <source>{judge} is better</source>
        <translation>{judge} 更好</translation>
    </message>
    <message>
        <source>{judge} is measured against experts who agree with each other {n} times in 100</source>
        <translation>用来衡量 {judge} 的专家，彼此在 100 次中有 {n} 次意见相同</translation>
    </message>
    <message>
        <source>{judge} is measured against one expert&apos;s opinion on each mark</source>
        <translation>每条标注上，{judge} 只与一位专家的意见对照</translation>
    </message>
    <message>
        <source>{judge} is measured on {n:,} marks. Left out are those where {counts}.</source>
        <translation>{judge} 在 {n:,} 个标注上测量。未计入的情形：{counts}。</translation>
    </message>
    <message>
        <source>{judge} is number {place} of the {n} judges compared, and {best} comes first</source>
        <translation>在所比较的 {n} 个裁判中，{judge} 排第 {place}，{best} 排第一</translation>
    </message>
    <message>
        <source>{judge} marks criteria well enough</source>
        <translation>{judge} 的逐条标注足够好</translation>
    </message>
    <message>
        <source>{judge} marks criteria well enough, with exceptions</source>
        <translation>{judge} 的逐条标注足够好，但有例外</translation>
    </message>
    <message>
        <source>{judge} saved about {n:,} expert marks.</source>
        <translation>{judge} 节省了约 {n:,} 条专家标注。</translation>
    </message>
    <message>
        <source>{level} is worst</source>
        <translation>{level} 最严重</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 至 {high}</translation>
    </message>
    <message>
        <source>{matched} of {known}, {share} {interval}</source>
        <translation>{known} 个中 {matched} 个，{share} {interval}</translation>
    </message>
    <message>
        <source>{members}; {arbiter} decides</source>
        <translation>{members}；由 {arbiter} 仲裁</translation>
    </message>
    <message>
        <source>{models} share the highest score.</source>
        <translation>{models} 得分并列最高。</translation>
    </message>
    <message>
        <source>{model} earns the most.</source>
        <translation>{model} 获得的价值最多。</translation>
    </message>
    <message>
        <source>{model} earns {statement}.</source>
        <translation>{model}获得{statement}。</translation>
    </message>
    <message>
        <source>{model} has the highest gated score.</source>
        <translation>{model} 的门控得分最高。</translation>
    </message>
    <message>
        <source>{model} has the highest score.</source>
        <translation>{model} 得分最高。</translation>
    </message>
    <message>
        <source>{model} is the only model assessed.</source>
        <translation>{model} 是唯一被评估的模型。</translation>
    </message>
    <message>
        <source>{model} is the only model with a gated score.</source>
        <translation>{model} 是唯一有门控得分的模型。</translation>
    </message>
    <message>
        <source>{model} is the only model with a score.</source>
        <translation>{model} 是唯一有得分的模型。</translation>
    </message>
    <message>
        <source>{model} on {host}</source>
        <translation>{model}（{host}）</translation>
    </message>
    <message>
        <source>{model} scores {score} and passes {rate} of its tasks.</source>
        <translation>{model}得分为 {score}，任务通过率为 {rate}。</translation>
    </message>
    <message>
        <source>{model} shares the highest gated score.</source>
        <translation>{model} 的门控得分并列最高。</translation>
    </message>
    <message>
        <source>{n:,} failed</source>
        <translation>{n:,} 次失败</translation>
    </message>
    <message>
        <source>{n:,} listed; {valued:,} in the total of {total}</source>
        <translation>列出 {n:,} 个；{valued:,} 个计入总额 {total}</translation>
    </message>
    <message>
        <source>{n:,} more</source>
        <translation>另有 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} not yet judged</source>
        <translation>{n:,} 条尚待裁判模型处理</translation>
    </message>
    <message>
        <source>{n:,} of {most} characters</source>
        <translation>{n:,} / {most} 个字符</translation>
    </message>
    <message>
        <source>{n:,} of {total:,}</source>
        <translation>{total:,} 个中的 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} on which the experts were unsure</source>
        <translation>{n:,} 条专家不确定</translation>
    </message>
    <message>
        <source>{n:,} that the judge left unscored</source>
        <translation>{n:,} 条裁判模型未判定</translation>
    </message>
    <message>
        <source>{n:,} unscored</source>
        <translation>{n:,} 条未判定</translation>
    </message>
    <message>
        <source>{n:,} with no expert&apos;s blind mark</source>
        <translation>{n:,} 条没有专家盲评标注</translation>
    </message>
    <message>
        <source>{name} (hidden)</source>
        <translation>{name}（已隐藏）</translation>
    </message>
    <message>
        <source>{name} - read me</source>
        <translation>{name} - 请先阅读</translation>
    </message>
    <message>
        <source>{name} approved it</source>
        <translation>{name} 已批准</translation>
    </message>
    <message>
        <source>{name} asked for changes</source>
        <translation>{name} 要求修改</translation>
    </message>
    <message>
        <source>{name} became its author</source>
        <translation>{name} 成为作者</translation>
    </message>
    <message>
        <source>{name} could be any of {n} wages: {wages}. Say which by its code, year, region, source or industry.</source>
        <translation>{name}对应 {n} 条工资：{wages}。请用代码、年份、地区、来源或行业指明是哪一条。</translation>
    </message>
    <message>
        <source>{name} edits the task and sends it back, or stands by it.</source>
        <translation>由 {name} 修改后再次提交，或坚持原稿。</translation>
    </message>
    <message>
        <source>{name} finds this unclear</source>
        <translation>{name} 认为此标准表述不清</translation>
    </message>
    <message>
        <source>{name} finds this wrong</source>
        <translation>{name} 认为此标准有误</translation>
    </message>
    <message>
        <source>{name} has asked for changes, and the author has yet to answer.</source>
        <translation>{name} 已要求修改，作者尚未答复。</translation>
    </message>
    <message>
        <source>{name} has several conditions. Choose one of: {known}.</source>
        <translation>{name} 有多个条件。请从中选择：{known}。</translation>
    </message>
    <message>
        <source>{name} is a judge that is run here. Import under another name.</source>
        <translation>{name} 是在此运行的裁判模型。请使用其他名称导入。</translation>
    </message>
    <message>
        <source>{name} is a judge, and only an expert can rule.</source>
        <translation>{name} 是裁判模型，只有专家才能裁定。</translation>
    </message>
    <message>
        <source>{name} is a judge, so an expert needs another name.</source>
        <translation>{name} 是裁判模型，专家需使用其他名称。</translation>
    </message>
    <message>
        <source>{name} is a judge. The reference must be an expert.</source>
        <translation>{name} 是裁判模型，参照必须是专家。</translation>
    </message>
    <message>
        <source>{name} is a mark on a criterion that the task lacks.</source>
        <translation>{name} 判定的标准不在该任务中。</translation>
    </message>
    <message>
        <source>{name} is already running, in another window or command.</source>
        <translation>{name} 已在另一个窗口或命令中运行。</translation>
    </message>
    <message>
        <source>{name} is an expert, so a judge needs another name.</source>
        <translation>{name} 是专家，裁判模型需使用其他名称。</translation>
    </message>
    <message>
        <source>{name} is named twice.</source>
        <translation>{name} 出现了两次。</translation>
    </message>
    <message>
        <source>{name} is not one of this judge&apos;s disagreements with a text to show. Pick again; among them are: {known}.</source>
        <translation>{name} 不是此裁判有文字可展示的分歧。请重新挑选；可选的有：{known}。</translation>
    </message>
    <message>
        <source>{name} is this task&apos;s author already.</source>
        <translation>此任务已有作者：{name}。</translation>
    </message>
    <message>
        <source>{name} is {value}, but a mark on criterion {number} is its weight, {weight}, or 0.</source>
        <translation>{name} 为 {value}，但标准 {number} 的判定只能是其权重 {weight} 或 0。</translation>
    </message>
    <message>
        <source>{name} rejected it</source>
        <translation>{name} 已否决</translation>
    </message>
    <message>
        <source>{name} ruled: {answer}</source>
        <translation>{name} 裁定：{answer}</translation>
    </message>
    <message>
        <source>{name} sent a revision</source>
        <translation>{name} 提交了修改稿</translation>
    </message>
    <message>
        <source>{name} stood by it</source>
        <translation>{name} 坚持原稿</translation>
    </message>
    <message>
        <source>{name}&apos;s ruling</source>
        <translation>{name} 的裁定</translation>
    </message>
    <message>
        <source>{n} attachment</source>
        <translation>{n} 个附件</translation>
    </message>
    <message>
        <source>{n} attachments</source>
        <translation>{n} 个附件</translation>
    </message>
    <message>
        <source>{n} call of unknown cost</source>
        <translation>{n} 次调用费用未知</translation>
    </message>
    <message>
        <source>{n} call.</source>
        <translation>{n} 次调用。</translation>
    </message>
    <message>
        <source>{n} calls in a row gave nothing usable. Read them to see why.</source>
        <translation>连续 {n} 次调用均无有效结果。请查看这些调用以了解原因。</translation>
    </message>
    <message>
        <source>{n} calls of unknown cost</source>
        <translation>{n} 次调用费用未知</translation>
    </message>
    <message>
        <source>{n} calls.</source>
        <translation>{n} 次调用。</translation>
    </message>
    <message>
        <source>{n} chart is given by its data alone.</source>
        <translation>有 {n} 个图表只给出数据。</translation>
    </message>
    <message>
        <source>{n} charts are given by their data alone.</source>
        <translation>有 {n} 个图表只给出数据。</translation>
    </message>
    <message>
        <source>{n} check failed.</source>
        <translation>{n} 项检查未通过。</translation>
    </message>
    <message>
        <source>{n} checks failed.</source>
        <translation>{n} 项检查未通过。</translation>
    </message>
    <message>
        <source>{n} criteria</source>
        <translation>{n} 条标准</translation>
    </message>
    <message>
        <source>{n} criteria are flagged.</source>
        <translation>已标疑 {n} 条标准。</translation>
    </message>
    <message>
        <source>{n} criterion</source>
        <translation>{n} 条标准</translation>
    </message>
    <message>
        <source>{n} criterion is flagged.</source>
        <translation>已标疑 {n} 条标准。</translation>
    </message>
    <message>
        <source>{n} diagram is given by its words alone.</source>
        <translation>有 {n} 个图示只给出文字。</translation>
    </message>
    <message>
        <source>{n} diagrams are given by their words alone.</source>
        <translation>有 {n} 个图示只给出文字。</translation>
    </message>
    <message>
        <source>{n} difference was settled by a ruling, which counts in place of the experts&apos; answers.</source>
        <translation>有 {n} 处分歧经裁定解决，裁定取代专家的答案。</translation>
    </message>
    <message>
        <source>{n} differences were settled by rulings, which count in place of the experts&apos; answers.</source>
        <translation>有 {n} 处分歧经裁定解决，裁定取代专家的答案。</translation>
    </message>
    <message>
        <source>{n} domains</source>
        <translation>{n} 个领域</translation>
    </message>
    <message>
        <source>{n} embedded file is not shown.</source>
        <translation>有 {n} 个嵌入的文件未显示。</translation>
    </message>
    <message>
        <source>{n} embedded files are not shown.</source>
        <translation>有 {n} 个嵌入的文件未显示。</translation>
    </message>
    <message>
        <source>{n} equation is written on one line.</source>
        <translation>有 {n} 个数学公式写成了一行。</translation>
    </message>
    <message>
        <source>{n} equations are written on one line.</source>
        <translation>有 {n} 个数学公式写成了一行。</translation>
    </message>
    <message>
        <source>{n} estimate</source>
        <translation>{n} 项估计</translation>
    </message>
    <message>
        <source>{n} estimates</source>
        <translation>{n} 项估计</translation>
    </message>
    <message>
        <source>{n} excluded task</source>
        <translation>{n} 个已排除的任务</translation>
    </message>
    <message>
        <source>{n} excluded tasks</source>
        <translation>{n} 个已排除的任务</translation>
    </message>
    <message>
        <source>{n} expert</source>
        <translation>{n} 位专家</translation>
    </message>
    <message>
        <source>{n} experts</source>
        <translation>{n} 位专家</translation>
    </message>
    <message>
        <source>{n} files were imported before, and are passed over.</source>
        <translation>{n} 个文件此前已导入，本次跳过。</translation>
    </message>
    <message>
        <source>{n} formula has no saved value, and shows as written.</source>
        <translation>有 {n} 个公式未保存结果，按原样显示。</translation>
    </message>
    <message>
        <source>{n} formulas have no saved value, and show as written.</source>
        <translation>有 {n} 个公式未保存结果，按原样显示。</translation>
    </message>
    <message>
        <source>{n} has estimates far apart.</source>
        <translation>{n} 个的估计相差悬殊。</translation>
    </message>
    <message>
        <source>{n} has only one estimate.</source>
        <translation>{n} 个只有一位专家估计过。</translation>
    </message>
    <message>
        <source>{n} have estimates far apart.</source>
        <translation>{n} 个的估计相差悬殊。</translation>
    </message>
    <message>
        <source>{n} have only one estimate.</source>
        <translation>{n} 个只有一位专家估计过。</translation>
    </message>
    <message>
        <source>{n} incomplete response</source>
        <translation>{n} 份未标完的回答</translation>
    </message>
    <message>
        <source>{n} incomplete responses</source>
        <translation>{n} 份未标完的回答</translation>
    </message>
    <message>
        <source>{n} judges were tried, and the best of several tends to look better than it is.</source>
        <translation>共试过 {n} 个裁判，几个之中最好的往往显得比实际更好。</translation>
    </message>
    <message>
        <source>{n} later merge of the same packet goes with it.</source>
        <translation>同一工作包之后的 {n} 次合并会一并撤回。</translation>
    </message>
    <message>
        <source>{n} later merges of the same packet go with it.</source>
        <translation>同一工作包之后的 {n} 次合并会一并撤回。</translation>
    </message>
    <message>
        <source>{n} line is left out unless you tick it.</source>
        <translation>有 {n} 行不会添加，除非您勾选。</translation>
    </message>
    <message>
        <source>{n} lines are left out unless you tick them.</source>
        <translation>有 {n} 行不会添加，除非您勾选。</translation>
    </message>
    <message>
        <source>{n} mark</source>
        <translation>{n} 条标注</translation>
    </message>
    <message>
        <source>{n} mark waits for a ruling.</source>
        <translation>{n} 条标注待裁定。</translation>
    </message>
    <message>
        <source>{n} marked response has no score until the new criteria are marked.</source>
        <translation>在新增标准标注完成之前，{n} 份已标注的回答将没有得分。</translation>
    </message>
    <message>
        <source>{n} marked responses have no score until the new criteria are marked.</source>
        <translation>在新增标准标注完成之前，{n} 份已标注的回答将没有得分。</translation>
    </message>
    <message>
        <source>{n} marks</source>
        <translation>{n} 条标注</translation>
    </message>
    <message>
        <source>{n} marks wait for a ruling.</source>
        <translation>{n} 条标注待裁定。</translation>
    </message>
    <message>
        <source>{n} min</source>
        <translation>{n} 分钟</translation>
    </message>
    <message>
        <source>{n} models each earn {amount}.</source>
        <translation>{n} 个模型各获得 {amount}。</translation>
    </message>
    <message>
        <source>{n} of its verdicts was given by onemb 0.1.0, which sent it none of the response&apos;s documents. Have it judged again.</source>
        <translation>它有 {n} 个判定由 onemb 0.1.0 给出，当时没有把回答中的文档发给它。请重新判定。</translation>
    </message>
    <message>
        <source>{n} of its verdicts was given without some of what the files hold, such as pictures. Its call says what.</source>
        <translation>它有 {n} 个判定是在缺少文件中部分内容（如图片）的情况下给出的。调用记录写明了缺少什么。</translation>
    </message>
    <message>
        <source>{n} of its verdicts were given by onemb 0.1.0, which sent it none of the responses&apos; documents. Have them judged again.</source>
        <translation>它有 {n} 个判定由 onemb 0.1.0 给出，当时没有把回答中的文档发给它。请重新判定。</translation>
    </message>
    <message>
        <source>{n} of its verdicts were given without some of what the files hold, such as pictures. Each call says what.</source>
        <translation>它有 {n} 个判定是在缺少文件中部分内容（如图片）的情况下给出的。各次调用记录写明了缺少什么。</translation>
    </message>
    <message>
        <source>{n} of your choice</source>
        <translation>您选的 {n} 个</translation>
    </message>
    <message>
        <source>{n} other value</source>
        <translation>另外 {n} 个值</translation>
    </message>
    <message>
        <source>{n} other values</source>
        <translation>另外 {n} 个值</translation>
    </message>
    <message>
        <source>{n} packet is in {folder}.</source>
        <translation>{n} 个工作包已存入 {folder}。</translation>
    </message>
    <message>
        <source>{n} packet is still out.</source>
        <translation>还有 {n} 个工作包未收回。</translation>
    </message>
    <message>
        <source>{n} packets are in {folder}.</source>
        <translation>{n} 个工作包已存入 {folder}。</translation>
    </message>
    <message>
        <source>{n} packets are still out.</source>
        <translation>还有 {n} 个工作包未收回。</translation>
    </message>
    <message>
        <source>{n} page</source>
        <translation>{n} 页</translation>
    </message>
    <message>
        <source>{n} page is only a picture, with no text to find or quote.</source>
        <translation>有 {n} 页只是图片，没有可查找或引用的文字。</translation>
    </message>
    <message>
        <source>{n} pages</source>
        <translation>{n} 页</translation>
    </message>
    <message>
        <source>{n} pages are only pictures, with no text to find or quote.</source>
        <translation>有 {n} 页只是图片，没有可查找或引用的文字。</translation>
    </message>
    <message>
        <source>{n} pasted row is saved.</source>
        <translation>已保存粘贴的 {n} 行。</translation>
    </message>
    <message>
        <source>{n} pasted rows are saved.</source>
        <translation>已保存粘贴的 {n} 行。</translation>
    </message>
    <message>
        <source>{n} picture cannot be shown.</source>
        <translation>有 {n} 张图片无法显示。</translation>
    </message>
    <message>
        <source>{n} pictures cannot be shown.</source>
        <translation>有 {n} 张图片无法显示。</translation>
    </message>
    <message>
        <source>{n} rate</source>
        <translation>{n} 条费率</translation>
    </message>
    <message>
        <source>{n} rates</source>
        <translation>{n} 条费率</translation>
    </message>
    <message>
        <source>{n} response</source>
        <translation>{n} 份回答</translation>
    </message>
    <message>
        <source>{n} response is a near miss.</source>
        <translation>{n} 份回答接近及格。</translation>
    </message>
    <message>
        <source>{n} response to mark</source>
        <translation>{n} 个待标注的回答</translation>
    </message>
    <message>
        <source>{n} response with no positive weight</source>
        <translation>{n} 份没有正权重的回答</translation>
    </message>
    <message>
        <source>{n} responses</source>
        <translation>{n} 份回答</translation>
    </message>
    <message>
        <source>{n} responses are near misses.</source>
        <translation>{n} 份回答接近及格。</translation>
    </message>
    <message>
        <source>{n} responses to mark</source>
        <translation>{n} 个待标注的回答</translation>
    </message>
    <message>
        <source>{n} responses with no positive weight</source>
        <translation>{n} 份没有正权重的回答</translation>
    </message>
    <message>
        <source>{n} rest on accepted suggestions.</source>
        <translation>{n} 个依据已采纳的建议。</translation>
    </message>
    <message>
        <source>{n} rests on an accepted suggestion.</source>
        <translation>{n} 个依据已采纳的建议。</translation>
    </message>
    <message>
        <source>{n} s</source>
        <translation>{n} 秒</translation>
    </message>
    <message>
        <source>{n} simulated or model-labelled estimate</source>
        <translation>{n} 项模拟或由模型给出的估计</translation>
    </message>
    <message>
        <source>{n} simulated or model-labelled estimates</source>
        <translation>{n} 项模拟或由模型给出的估计</translation>
    </message>
    <message>
        <source>{n} task</source>
        <translation>{n} 个任务</translation>
    </message>
    <message>
        <source>{n} task has no rate.</source>
        <translation>{n} 个任务没有费率。</translation>
    </message>
    <message>
        <source>{n} task has no value yet.</source>
        <translation>{n} 个任务尚未估值。</translation>
    </message>
    <message>
        <source>{n} task is excluded.</source>
        <translation>已排除 {n} 个任务。</translation>
    </message>
    <message>
        <source>{n} task is worth {total}.</source>
        <translation>{n} 个任务的总价值为 {total}。</translation>
    </message>
    <message>
        <source>{n} task may be too easy, too hard or faulty.</source>
        <translation>{n} 个任务可能过易、过难或有误。</translation>
    </message>
    <message>
        <source>{n} task now has this rubric.</source>
        <translation>已有 {n} 个任务使用此评分细则。</translation>
    </message>
    <message>
        <source>{n} task of {all:,} has no rate yet.</source>
        <translation>{all:,} 个任务中有 {n} 个尚无费率。</translation>
    </message>
    <message>
        <source>{n} task that it was tuned on</source>
        <translation>{n} 个调优所用的任务</translation>
    </message>
    <message>
        <source>{n} task to estimate hours for</source>
        <translation>{n} 个待估计工时的任务</translation>
    </message>
    <message>
        <source>{n} tasks</source>
        <translation>{n} 个任务</translation>
    </message>
    <message>
        <source>{n} tasks are excluded.</source>
        <translation>已排除 {n} 个任务。</translation>
    </message>
    <message>
        <source>{n} tasks are worth {total}.</source>
        <translation>{n} 个任务的总价值为 {total}。</translation>
    </message>
    <message>
        <source>{n} tasks have no rate.</source>
        <translation>{n} 个任务没有费率。</translation>
    </message>
    <message>
        <source>{n} tasks have no value yet.</source>
        <translation>{n} 个任务尚未估值。</translation>
    </message>
    <message>
        <source>{n} tasks may be too easy, too hard or faulty.</source>
        <translation>{n} 个任务可能过易、过难或有误。</translation>
    </message>
    <message>
        <source>{n} tasks now have this rubric.</source>
        <translation>已有 {n} 个任务使用此评分细则。</translation>
    </message>
    <message>
        <source>{n} tasks of {all:,} have no rate yet.</source>
        <translation>{all:,} 个任务中有 {n} 个尚无费率。</translation>
    </message>
    <message>
        <source>{n} tasks that it was tuned on</source>
        <translation>{n} 个调优所用的任务</translation>
    </message>
    <message>
        <source>{n} tasks to estimate hours for</source>
        <translation>{n} 个待估计工时的任务</translation>
    </message>
    <message>
        <source>{n} tie</source>
        <translation>{n} 条平票</translation>
    </message>
    <message>
        <source>{n} ties</source>
        <translation>{n} 条平票</translation>
    </message>
    <message>
        <source>{n} unmarked response</source>
        <translation>{n} 份未标注的回答</translation>
    </message>
    <message>
        <source>{n} unmarked responses</source>
        <translation>{n} 份未标注的回答</translation>
    </message>
    <message>
        <source>{n} verdict</source>
        <translation>{n} 条判定</translation>
    </message>
    <message>
        <source>{n} verdicts</source>
        <translation>{n} 条判定</translation>
    </message>
    <message>
        <source>{points} points or more over the pass mark.</source>
        <translation>高出及格线至少 {points} 个百分点。</translation>
    </message>
    <message>
        <source>{progress} · weight {weight}</source>
        <translation>{progress} · 权重 {weight}</translation>
    </message>
    <message>
        <source>{project} restored</source>
        <translation>{project}（已恢复）</translation>
    </message>
    <message>
        <source>{rate}, benefits included</source>
        <translation>{rate}（已含福利）</translation>
    </message>
    <message>
        <source>{read:,} tokens in, {cached:,} cached, {written:,} out</source>
        <translation>输入 {read:,} token，缓存 {cached:,}，输出 {written:,}</translation>
    </message>
    <message>
        <source>{responses}: about {marks:,} marks and {hours} expert hours.</source>
        <translation>{responses}：约 {marks:,} 条标注，需 {hours} 个专家工时。</translation>
    </message>
    <message>
        <source>{scale}, or N/A</source>
        <translation>{scale}，或不适用</translation>
    </message>
    <message>
        <source>{scope}: {rate} an hour</source>
        <translation>{scope}：每小时 {rate}</translation>
    </message>
    <message>
        <source>{seconds:.1f} s</source>
        <translation>{seconds:.1f} 秒</translation>
    </message>
    <message>
        <source>{setting}: {used}, where the usual figure is {usual}.</source>
        <translation>{setting}：{used}，通常为 {usual}。</translation>
    </message>
    <message>
        <source>{share} of the value</source>
        <translation>价值的 {share}</translation>
    </message>
    <message>
        <source>{share} of the {currency} value</source>
        <translation>{currency} 价值的 {share}</translation>
    </message>
    <message>
        <source>{task} does not rest on an accepted suggestion.</source>
        <translation>{task} 没有已采纳的建议。</translation>
    </message>
    <message>
        <source>{task} has an expert&apos;s estimate, so it takes no suggestion.</source>
        <translation>{task} 已有专家估计，不能再采纳建议。</translation>
    </message>
    <message>
        <source>{time} UTC, by the signer&apos;s own clock.</source>
        <translation>{time} UTC，依据签署人自己的时钟。</translation>
    </message>
    <message>
        <source>{title} (continued)</source>
        <translation>{title}（续）</translation>
    </message>
    <message>
        <source>{title}: the {n} largest of {all:,}</source>
        <translation>{title}：{all:,} 组中最大的 {n} 组</translation>
    </message>
    <message>
        <source>{value} cannot be negative.</source>
        <translation>{value} 不能为负数。</translation>
    </message>
    <message>
        <source>{value} could be {whole} or a number with three decimals. Write it with no thousands separator, or with a fourth decimal.</source>
        <translation>{value} 既可能是 {whole}，也可能是带三位小数的数。请去掉千位分隔符，或补上第四位小数。</translation>
    </message>
    <message>
        <source>{value} could mean working time or calendar time. Give it in hours.</source>
        <translation>{value} 可能指工作时间，也可能指日历时间。请以小时为单位填写。</translation>
    </message>
    <message>
        <source>{value} does not begin with a level and a colon. The levels are {levels}.</source>
        <translation>{value}不是以等级和冒号开头的。各级为 {levels}。</translation>
    </message>
    <message>
        <source>{value} has no currency. Add a currency column.</source>
        <translation>{value} 没有币种。请添加 currency 列。</translation>
    </message>
    <message>
        <source>{value} is a range. Give the likely hours, and low and high apart.</source>
        <translation>{value} 是一个范围。请给出最可能的工时，并分别给出最低和最高值。</translation>
    </message>
    <message>
        <source>{value} is an answer on every criterion. Leave it out.</source>
        <translation>{value}是每条标准都有的答案，请去掉。</translation>
    </message>
    <message>
        <source>{value} is in the future.</source>
        <translation>{value} 是将来的日期。</translation>
    </message>
    <message>
        <source>{value} is no level. Leave it out, and allow “not applicable” instead.</source>
        <translation>{value}不是等级。请去掉，改为允许“不适用”。</translation>
    </message>
    <message>
        <source>{value} is not a currency. Write a three-letter code, such as USD.</source>
        <translation>{value} 不是币种。请填写三个字母的代码，如 USD。</translation>
    </message>
    <message>
        <source>{value} is not a date from today on. Write it as year-month-day.</source>
        <translation>{value} 不是今天或以后的日期。请按 年-月-日 填写。</translation>
    </message>
    <message>
        <source>{value} is not a date. Write the date of the rates as year-month-day.</source>
        <translation>{value} 不是日期。请按 年-月-日 填写汇率日期。</translation>
    </message>
    <message>
        <source>{value} is not a number of hours. Write it like 2.5, 2h30 or 90 min.</source>
        <translation>{value} 不是工时。请写成 2.5、2小时30分 或 90分钟。</translation>
    </message>
    <message>
        <source>{value} is not a number.</source>
        <translation>{value} 不是数字。</translation>
    </message>
    <message>
        <source>{value} is not a rule such as Law = high.</source>
        <translation>{value} 不是有效的规则，格式应如 Law = high。</translation>
    </message>
    <message>
        <source>{value} is not a scale. Write 1-5, or No &lt; Partly &lt; Yes with the lowest first, or Formal | Friendly for labels with no order.</source>
        <translation>{value}不是量表。请写 1-5，或从低到高写 否 &lt; 部分 &lt; 是；没有顺序的标签写 正式 | 亲切。</translation>
    </message>
    <message>
        <source>{value} is not a whole number.</source>
        <translation>{value} 不是整数。</translation>
    </message>
    <message>
        <source>{value} is not a year.</source>
        <translation>{value}不是年份。</translation>
    </message>
    <message>
        <source>{value} is not an address such as http://127.0.0.1:8080/v1.</source>
        <translation>{value} 不是有效的地址，格式应如 http://127.0.0.1:8080/v1。</translation>
    </message>
    <message>
        <source>{value} is not between {low} and {high}.</source>
        <translation>{value} 不在 {low} 至 {high} 之间。</translation>
    </message>
    <message>
        <source>{value} is not in {currency}, as its row says.</source>
        <translation>{value} 的币种与该行注明的 {currency} 不符。</translation>
    </message>
    <message>
        <source>{value} is not on this criterion&apos;s scale. Its levels are {levels}.</source>
        <translation>{value}不在此标准的量表之内。各级为 {levels}。</translation>
    </message>
    <message>
        <source>{value} is not taken for yes or no, since the column also has {other}. Say what it means.</source>
        <translation>该列还有{other}，因此不把{value}当作“是”或“否”。请说明其含义。</translation>
    </message>
    <message>
        <source>{value} is not understood. Correct it, or say what it means.</source>
        <translation>无法理解{value}。请更正，或说明其含义。</translation>
    </message>
    <message>
        <source>{value} is not understood. Write {words}.</source>
        <translation>无法识别 {value}。请填写：{words}。</translation>
    </message>
    <message>
        <source>{value} is too large, or is not a number.</source>
        <translation>{value} 过大，或不是数字。</translation>
    </message>
    <message>
        <source>{value} looks like a date. A spreadsheet turns 1-5 into one, so write 1 to 5.</source>
        <translation>{value}看起来是日期。电子表格会把 1-5 变成日期，请改写为 1 to 5。</translation>
    </message>
    <message>
        <source>{value} looks like a row of totals, not a task. Remove the row.</source>
        <translation>{value} 似乎是合计行，而不是任务。请删除该行。</translation>
    </message>
    <message>
        <source>{value} must be more than zero.</source>
        <translation>{value} 必须大于零。</translation>
    </message>
    <message>
        <source>{value} needs a credit from 0 to 1, as in Partly=0.3. Give every level one, or none.</source>
        <translation>{value}需要 0 到 1 的给分比例，如 部分=0.3。各级要么都写，要么都不写。</translation>
    </message>
    <message>
        <source>{value} should be a list.</source>
        <translation>{value} 应为列表。</translation>
    </message>
    <message>
        <source>{value} should be a single name or id.</source>
        <translation>{value} 应为单个名称或编号。</translation>
    </message>
    <message>
        <source>{what}: {n:,} of {all:,}.</source>
        <translation>{what}：{all:,} 个中 {n:,} 个。</translation>
    </message>
    <message>
        <source>α among the experts</source>
        <translation>专家之间的 α</translation>
    </message>
    <message>
        <source>κ (95% interval)</source>
        <translation>κ（95% 区间）</translation>
    </message>
    <message>
        <source>κ (this look&apos;s interval)</source>
        <translation>κ（本次查看的区间）</translation>
    </message>
    <message>
        <source>κ after review</source>
        <translation>复核后 κ</translation>
    </message>
    <message>
        <source>κ for copying the mark on another response</source>
        <translation>照搬另一份回答的标注所得的 κ</translation>
    </message>
    <message>
        <source>κ for yes to rewards and no to penalties</source>
        <translation>加分项全判“是”、扣分项全判“否”所得的 κ</translation>
    </message>
    <message>
        <source>κ on passing</source>
        <translation>及格判定的 κ</translation>
    </message>
    <message>
        <source>κ on the other tasks</source>
        <translation>其余任务上的 κ</translation>
    </message>
    <message>
        <source>κ on the tuning tasks</source>
        <translation>调优任务上的 κ</translation>
    </message>
    <message>
        <source>κ, cheapest first; grey where another judge is as good for less</source>
        <translation>κ，按费用从低到高排列；灰色表示另有裁判效果不逊且更便宜</translation>
    </message>
    <message>
        <source>κ, with the bar; * has few tasks, or few marks of one answer</source>
        <translation>κ 与门槛；带 * 者任务较少，或某一答案的标注较少</translation>
    </message>
    <message>
        <source>κ; the dashed line is the bar</source>
        <translation>κ；虚线为门槛</translation>
    </message>
    <message>
        <source>τ is {tau}.</source>
        <translation>τ 为 {tau}。</translation>
    </message>
    <message>
        <source>τ of a typical draw</source>
        <translation>典型抽取的 τ</translation>
    </message>
    <message>
        <source>τ of an unlucky draw</source>
        <translation>运气不佳的抽取的 τ</translation>
    </message>
    <message>
        <source>“Not applicable” is no longer allowed</source>
        <translation>不再允许“不适用”</translation>
    </message>
    <message>
        <source>“Not applicable” was allowed</source>
        <translation>允许了“不适用”</translation>
    </message>
    <message>
        <source>“Not settled” means that there are too few marks to say either way. It is neither a pass nor a failure.</source>
        <translation>“尚无定论”表示标注太少，无法断定。它既不是通过，也不是不通过。</translation>
    </message>
    <message>
        <source>“Pass” is read as yes. On a penalty, yes means that the fault is present.</source>
        <translation>“Pass”按“是”读取。对于扣分项，“是”表示存在此问题。</translation>
    </message>
    <message>
        <source>“{task}” is not saved. {problem}</source>
        <translation>“{task}”未保存。{problem}</translation>
    </message>
    <message>
        <source>…and {n:,} earlier.</source>
        <translation>…另有更早的 {n:,} 条。</translation>
    </message>
    <message>
        <source>…and {n} more problem.</source>
        <translation>…另有 {n} 个问题。</translation>
    </message>
    <message>
        <source>…and {n} more problems.</source>
        <translation>…另有 {n} 个问题。</translation>
    </message>
    <message>
        <source>↑ goes back to the last criterion.</source>
        <translation>按 ↑ 回到最后一条标准。</translation>
    </message>
    <message>
        <source>↑ ↓ step through. A ruling changes scores and κ after review, and not the finding.</source>
        <translation>按 ↑ ↓ 逐条查看。裁定会改变得分和复核后 κ，但不改变结论。</translation>
    </message>
    <message>
        <source>↑ ↓ step through. A ruling changes the reference, and never the agreement among experts.</source>
        <translation>↑ ↓ 逐条查看。裁定会改变参照标注，但不会改变专家间的一致性。</translation>
    </message>
    <message>
        <source>⚑ Flagged</source>
        <translation>⚑ 已标疑</translation>
    </message>
    <message>
        <source>⚑ Flagged as unclear</source>
        <translation>⚑ 已标疑：表述不清</translation>
    </message>
    <message>
        <source>⚑ Flagged as wrong</source>
        <translation>⚑ 已标疑：内容有误</translation>
    </message>
    <message>
        <source>⚑ Flagged for its weight</source>
        <translation>⚑ 已标疑权重不合适</translation>
    </message>
    <message>
        <source>⚑ {n} row is not saved</source>
        <translation>⚑ {n} 行未保存</translation>
    </message>
    <message>
        <source>⚑ {n} rows are not saved</source>
        <translation>⚑ {n} 行未保存</translation>
    </message>
    <message>
        <source>✓ All your work is in {file}. Send it to {lead}.</source>
        <translation>✓ 您的全部工作都在 {file} 中。请发给{lead}。</translation>
    </message>
    <message>
        <source>✓ Batch {n} is finished. Save the return file and send it to {lead}: the rest may not be needed.</source>
        <translation>✓ 第 {n} 批已完成。请保存回传文件并发给 {lead}：其余部分也许不再需要。</translation>
    </message>
    <message>
        <source>✓ Comment</source>
        <translation>✓ 评论</translation>
    </message>
    <message>
        <source>✓ Finished. Ctrl+Enter opens the next response.</source>
        <translation>✓ 已完成。按 Ctrl+Enter 打开下一份回答。</translation>
    </message>
    <message>
        <source>✓ Saved</source>
        <translation>✓ 已保存</translation>
    </message>
    <message>
        <source>✓ The marking is finished. This packet also asks for hours.</source>
        <translation>✓ 标注已完成。此工作包还需要估计工时。</translation>
    </message>
    <message>
        <source>✓ You have finished every response.</source>
        <translation>✓ 您已完成全部回答的标注。</translation>
    </message>
    <message>
        <source>✓ You have finished. Save the return file and send it to {lead}.</source>
        <translation>✓ 您已全部完成。请保存回传文件并发给{lead}。</translation>
    </message>
    <message>
        <source>✓ Your return file is up to date.</source>
        <translation>✓ 回传文件已是最新。</translation>
    </message>
    <message>
        <source>✕ Not saved</source>
        <translation>✕ 未保存</translation>
    </message>
    <message>
        <source>A model in progress counts only on the tasks that it has a score for.</source>
        <translation>进行中的模型只在其有分数的任务上计入。</translation>
    </message>
    <message>
        <source>A model with marks and costs on under half as many tasks as the best-covered one is not compared.</source>
        <translation>有标注和成本的任务数不到覆盖最多的模型一半的模型，不参与比较。</translation>
    </message>
    <message>
        <source>A small sample: apart from those in progress, the fewest tasks behind a score is {n}.</source>
        <translation>样本较小：除进行中的模型外，支撑一个分数的任务最少只有 {n} 个。</translation>
    </message>
    <message>
        <source>Backing up {file}</source>
        <translation>正在备份 {file}</translation>
    </message>
    <message>
        <source>Do the newest methods give the same figures?</source>
        <translation>最新的方法是否得出相同的数字？</translation>
    </message>
    <message>
        <source>Figures that have been corrected since</source>
        <translation>此后已更正的数字</translation>
    </message>
    <message>
        <source>If you have it already, it must be release {version} or later.</source>
        <translation>如果已经安装，版本须为 {version} 或更高。</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>In progress and not ranked, with scores on under half as many tasks as the best-covered model: {models}.</source>
        <translation>以下模型有分数的任务数不到覆盖最多的模型的一半，仍在进行中，不参与排名：{models}。</translation>
    </message>
    <message>
        <source>It is damaged. Ask the expert to open their own copy, choose Save return file…, and send that.</source>
        <translation>文件已损坏。请让专家打开自己的那一份，选择“保存回传文件…”，再发来回传文件。</translation>
    </message>
    <message>
        <source>Its last marks were recovered, and are in the packet for {name} again.</source>
        <translation>其最后的标注已恢复，并已回到 {name} 的工作包中。</translation>
    </message>
    <message>
        <source>Its marks ({n:,}), hours, rates and values stop counting, except those that a later import gave too.</source>
        <translation>其标注（{n:,}）、工时、费率和价值不再计入，之后的导入也给出的除外。</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>不保存并离开</translation>
    </message>
    <message>
        <source>Marks or hours in the packet are damaged: {n:,}. The return has them from this computer&apos;s spare copy where it could, and leaves out the rest. The audit lead will see what is unfinished.</source>
        <translation>工作包中有标注或工时已损坏：{n:,} 个。回传文件已尽量从本机的备用副本中补回，其余的未包含在内。审计负责人会看到哪些尚未完成。</translation>
    </message>
    <message>
        <source>Marks that stay for that reason: {n:,}.</source>
        <translation>因此保留的标注：{n:,} 个。</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>更正后</translation>
    </message>
    <message>
        <source>Next, send the experts the {n} new criteria to mark.</source>
        <translation>下一步，把 {n} 条待标注的新标准发给专家。</translation>
    </message>
    <message>
        <source>Next, send the experts the {n} new criterion to mark.</source>
        <translation>下一步，把 {n} 条待标注的新标准发给专家。</translation>
    </message>
    <message>
        <source>No. It is right by version {then} of onemb&apos;s methods, which it names. Version {now} corrects {n} figure.</source>
        <translation>否。按报告所注明的 onemb 方法第 {then} 版，它是正确的。第 {now} 版更正了 {n} 个数字。</translation>
    </message>
    <message>
        <source>No. It is right by version {then} of onemb&apos;s methods, which it names. Version {now} corrects {n} figures.</source>
        <translation>否。按报告所注明的 onemb 方法第 {then} 版，它是正确的。第 {now} 版更正了 {n} 个数字。</translation>
    </message>
    <message>
        <source>Rubrics changed that went out in packets ({n}): {examples}. The packets keep the old ones. Once they are back, send the new or reworded criteria from Team.</source>
        <translation>已随工作包发出的评分标准有改动（{n}）：{examples}。工作包里仍是旧版。工作包交回后，请在“团队”页发送新增或改写的标准。</translation>
    </message>
    <message>
        <source>Save the work elsewhere…</source>
        <translation>将工作另存到别处…</translation>
    </message>
    <message>
        <source>Send the new criteria…</source>
        <translation>发送新标准…</translation>
    </message>
    <message>
        <source>Send {name} the new criteria, with their marks so far</source>
        <translation>把新标准连同已有标注发给 {name}</translation>
    </message>
    <message>
        <source>The earlier file was recovered as the newest backup. Restore that if this one lacks some of your work.</source>
        <translation>先前的文件已恢复为最新的备份。如果当前文件缺少您的部分工作，请恢复该备份。</translation>
    </message>
    <message>
        <source>The expert answered these differently in a sheet or another copy, so they read unsure until a ruling ({n}): {examples}.</source>
        <translation>专家在表格或另一个副本中对这些的回答不同，因此在裁定前显示为不确定（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>The expert gave two answers</source>
        <translation>该专家给出了两个答案</translation>
    </message>
    <message>
        <source>The newer methods find: {finding}</source>
        <translation>新方法的结论：{finding}</translation>
    </message>
    <message>
        <source>The project had other hours from this expert, and the return&apos;s figure stands ({n}): {examples}.</source>
        <translation>项目中原有该专家给出的其他工时，现以回传文件的数字为准（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>The report finds: {finding}</source>
        <translation>报告的结论：{finding}</translation>
    </message>
    <message>
        <source>The report is verified, but some of its figures have been corrected since.</source>
        <translation>报告已通过验证，但其中部分数字此后已被更正。</translation>
    </message>
    <message>
        <source>The same expert answered these differently in a return, so they read unsure until a ruling ({n}): {examples}.</source>
        <translation>同一位专家在回传文件中对这些的回答不同，因此在裁定前显示为不确定（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>The same expert gave other hours in a return, and the return&apos;s figure stands ({n}): {examples}.</source>
        <translation>同一位专家在回传文件中给出了其他工时，以回传文件的数字为准（{n}）：{examples}。</translation>
    </message>
    <message>
        <source>The work in {file} could not be recovered: {reason}</source>
        <translation>未能恢复 {file} 中的工作：{reason}</translation>
    </message>
    <message>
        <source>There are {n} new criteria to mark.</source>
        <translation>有 {n} 条新标准待标注。</translation>
    </message>
    <message>
        <source>There is {n} new criterion to mark.</source>
        <translation>有 {n} 条新标准待标注。</translation>
    </message>
    <message>
        <source>These packets need onemb {version} or later. Give the new installer to any expert who has an older one.</source>
        <translation>这些工作包需要 onemb {version} 或更高版本。请把新的安装程序交给仍在使用旧版的专家。</translation>
    </message>
    <message>
        <source>Updating the file to this release</source>
        <translation>正在将文件更新到此版本</translation>
    </message>
    <message>
        <source>What you marked has just been withdrawn, so that mark was not kept.</source>
        <translation>您标注的内容刚刚被撤回，因此该标注未保留。</translation>
    </message>
    <message>
        <source>{file} has been deleted, moved or renamed since it was opened.</source>
        <translation>{file} 在打开后已被删除、移动或重命名。</translation>
    </message>
    <message>
        <source>{file} has been replaced by another file since it was opened.</source>
        <translation>{file} 在打开后已被另一个文件替换。</translation>
    </message>
    <message>
        <source>{file} has taken the place of an earlier file of that name, which was not closed properly.</source>
        <translation>{file} 取代了先前的同名文件，而那个文件没有正常关闭。</translation>
    </message>
    <message>
        <source>{file} holds work that this packet lacks, and was left as it is. Choose another name, and send both.</source>
        <translation>{file} 含有此工作包没有的工作，因此未作更改。请另选一个名称，并把两个文件都发出。</translation>
    </message>
    <message>
        <source>{file} is the backup of {time}, with the marks that you have made in this window. Other changes since then were in the file that was written over.</source>
        <translation>{file} 是 {time} 的备份，并加上了您在此窗口中所作的标注。此后的其他更改在被覆盖的文件中。</translation>
    </message>
    <message>
        <source>{file} must be updated to this release, and another program has it open. Close that, and try again.</source>
        <translation>{file} 需要更新到此版本，但另一个程序正在使用它。请关闭该程序后重试。</translation>
    </message>
    <message>
        <source>{file} was updated to this release, and older releases cannot open it now. A copy as it was is in {backup}.</source>
        <translation>{file} 已更新到此版本，旧版本将无法打开它。更新前的副本保存在 {backup}。</translation>
    </message>
    <message>
        <source>{file} was written over before its first backup was made.</source>
        <translation>{file} 在首次备份之前就被覆盖了。</translation>
    </message>
    <message>
        <source>{log}, which holds the newest work on {file}, has been removed.</source>
        <translation>保存着 {file} 最新工作的 {log} 已被移除。</translation>
    </message>
    <message>
        <source>{model} has the highest score of the models that are ranked.</source>
        <translation>在参与排名的模型中，{model} 的分数最高。</translation>
    </message>
    <message>
        <source>{model} is the only model with scores on enough tasks to be ranked.</source>
        <translation>{model} 是唯一在足够多的任务上有分数、可以排名的模型。</translation>
    </message>
    <message>
        <source>{n} new criteria to mark</source>
        <translation>{n} 条新标准待标注</translation>
    </message>
    <message>
        <source>{n} new criterion to mark</source>
        <translation>{n} 条新标准待标注</translation>
    </message>
    <message>
        <source>{project} saved</source>
        <translation>{project} 另存</translation>
    </message>
    <message>
        <source>{reason} Nothing more can be saved there. Save your work now to go on.</source>
        <translation>{reason} 无法再向那里保存任何内容。请立即另存您的工作以便继续。</translation>
    </message>
    <message>
        <source>{reason} Work that you do not save elsewhere now may be lost.</source>
        <translation>{reason} 现在不另存的工作可能会丢失。</translation>
    </message>
    <message>
        <source>{title}: the first {n} of {all:,}</source>
        <translation>{title}：共 {all:,} 个，显示前 {n} 个</translation>
    </message>
</context>
</TS>
