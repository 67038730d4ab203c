### Unconfuse in Simplified Chinese (mainland usage). Model-made, and not reviewed by native speakers.
### The reader is addressed as 你. A class name in a sentence stands in “ ”.
###
### ml:      precision 精确率, recall 召回率, accuracy 准确率
### medical: PPV 阳性预测值, sensitivity 灵敏度, accuracy 准确率 (NPV 阴性预测值, specificity 特异度)
### map:     user’s accuracy 用户精度, producer’s accuracy 生产者精度, overall accuracy 总体精度
### TP, FP, FN and TN stay. In words: 真正例, 假正例, 假负例, 真负例; in medicine 真阳性, 假阳性, 假阴性, 真阴性.
### PPV and NPV are written out, as textbooks do. 精确 and 准确 are kept for the metrics, so “exact” is 确切.
### A model’s score is 得分, a fraction 分数, a rate 比率, a count 计数, and homework marks are 分 or 成绩.

## The words of each field

precision =
    { $vocabulary ->
        [map] 用户精度
        [medical] 阳性预测值
       *[ml] 精确率
    }
Precision = { precision }
recall =
    { $vocabulary ->
        [map] 生产者精度
        [medical] 灵敏度
       *[ml] 召回率
    }
Recall = { recall }
accuracy =
    { $vocabulary ->
        [map] 总体精度
       *[ml] 准确率
    }
Accuracy = { accuracy }
false-discovery-rate =
    { $vocabulary ->
        [map] 错分误差
       *[ml] 错误发现率
    }
False-discovery-rate = { false-discovery-rate }
miss-rate =
    { $vocabulary ->
        [map] 漏分误差
        [medical] 假阴性率
       *[ml] 漏报率
    }
Miss-rate = { miss-rate }
support =
    { $vocabulary ->
        [map] 参考总数
        [medical] 例数
       *[ml] 支持度
    }
Support = { support }
actual =
    { $vocabulary ->
        [map] 参考
        [medical] 金标准
       *[ml] 实际
    }
Actual = { actual }
predicted =
    { $vocabulary ->
        [map] 地图
        [medical] 检测结果
       *[ml] 预测
    }
Predicted = { predicted }
model =
    { $vocabulary ->
        [map] 地图
        [medical] 检测
       *[ml] 模型
    }
prediction =
    { $vocabulary ->
        [map] 分类结果
        [medical] 检测结果
       *[ml] 预测结果
    }
predictions = { prediction }
false-alarm =
    { $vocabulary ->
        [map] 错分
        [medical] 假阳性
       *[ml] 误报
    }
false-alarms = { false-alarm }
miss =
    { $vocabulary ->
        [map] 漏分
        [medical] 假阴性
       *[ml] 漏报
    }
misses = { miss }
a-miss = 一个{ miss }
never-predicted =
    { $vocabulary ->
        [map] 从未出现在地图上
        [medical] 从未出现在检测结果中
       *[ml] 从未出现在预测中
    }
Never-predicted = { never-predicted }
over-predicted =
    { $vocabulary ->
        [map] 在图上分得过多
        [medical] 被报告得过多
       *[ml] 被预测得过多
    }
under-predicted =
    { $vocabulary ->
        [map] 在图上分得过少
        [medical] 被报告得过少
       *[ml] 被预测得过少
    }
predicted-as =
    { $vocabulary ->
        [map] 分类为
        [medical] 判定为
       *[ml] 预测为
    }
actually =
    { $vocabulary ->
        [map] 参考类别为
       *[ml] 实际为
    }
Actually = { actually }
actual-axis =
    { $vocabulary ->
        [map] 参考类别
        [medical] 金标准结果
       *[ml] 实际类别
    }
predicted-axis =
    { $vocabulary ->
        [map] 地图类别
        [medical] 检测结果
       *[ml] 预测类别
    }
actual-classes = { actual-axis }

## Numbers, lists and common words

language-name = 简体中文
almost-none = 接近 0%
almost-all = 接近 100%
range = { $low }～{ $high }
numbered-class = 类别 { $name }
Numbered-class = 类别 { $name }
named-class = { $name }
default-class = 类别 { $number }
list-next = { $list }、{ $next }
list-last = { $list }、{ $last }
sentences = { $first }{ $next }
quoted = “{ $text }”
undefined = 无定义
Class = 类别
Total = 合计
All-classes = 所有类别
Confusion-matrix = 混淆矩阵

## The page and its notices

ratings-help = 评级仅供大致参考：不足 60% 为低，不足 80% 为中，其余为高。
privacy = 所有计算都在你的浏览器中完成，你的数据不会离开本页面。
paste = 粘贴
examples = 示例
settings = 设置
help = 帮助（英文，在新标签页中打开）
help-short = 帮助
share = 分享
label = { $label }：
rated-low = ▼ 低
rated-fair = ● 中
rated-high = ▲ 高
chip-guessing = 不比全猜“{ $class }”好
chip-guessing-help = 如果{ model }总是判为“{ $class }”，判对的次数也至少有这么多。
chip-hides = 掩盖了“{ $class }”
chip-hides-help = “{ $class }”的{ recall }偏低，不足 60%。
undo = 撤销
undo-steps = 撤销这一步及之后的所有修改
try-this = 试一试：
axes-swapped = 随后交换了两轴。
now-counts = 现有 { $classes } 个类别、{ $samples } 个样本。
scores-not-in-address = 刷新此页面或分享它的链接时，矩阵会保留，但你的得分会丢失。
counts-made-up = 矩阵现在统计的是阈值两侧虚构的示例得分。
choose-a-card = 选择一张卡片，看看它用到了哪些单元格。
choose-a-card-or-paste = { choose-a-card }在任意位置粘贴即可替换矩阵。
lost-matrix = 你的矩阵已被替换。
lost-rows = 计数已不再来自你粘贴的数据行。
lost-parts = 你修改了合并类别的单元格，因此无法再把它拆分成原来的类别。
lost-scores = 计数已不再来自你粘贴的数据行，其中的得分也随之清除。
lost-maps = 计数已不再来自你涂画的地图，因此已根据计数重新绘制地图。
swap-back = 换回来
swap-them = 交换两轴
they-are-right = 两轴没错
leave-it-out = 排除此类
merge-them = 合并
clear-caveat = 清除此提醒
too-large-for-address = 矩阵太大，链接存不下，刷新页面后就会丢失。要保留它，请通过“{ share }”把它存为文件。
ok = 确定
edit-the-pasted-text = 编辑粘贴的文本
dismiss = 关闭提示
restore-it = 恢复示例
example-changed = 你修改了示例“{ $title }”。
progress = 读取进度
cancel = 取消
busy = 正在读取…
loading = 正在加载…
loading-failed = 页面的这一部分未能加载。请检查网络连接。如果重试无效，请刷新页面。
glue-try-again = 重试
cursor-moved = 粘贴的文本还没读取，你就选中了另一个单元格。请重新粘贴。
unclear-text = 这段文本有不止一种读法。
unreadable-file = 浏览器无法打开此文件。
strip-class = { $Class }
unweighted = 未加权
tabs = 更多视图
close = 关闭
page-calculate = 计算
page-learn = 学习
page-practise = 练习
page-teach = 教学
qr-code = 二维码
end-present = 退出演示
caption-too-long = 标题最多 { $title } 个字符，背景说明最多 { $story } 个字符。
new = 新建
choose-cards = 选择卡片
grid-menu = 更多矩阵操作
class-menu = 插入、移动或删除“{ $name }”
merge-into = 合并到
leave-out-class = 排除“{ $name }”及其样本
empty-table-of = 空矩阵，类别数：
empty-pair = 2×2 空表
create = 创建
swap-axes-help = 计数的位置不变，“{ Actual }”和“{ Predicted }”互换位置。结果会因此改变：{ precision }与{ recall }互换。
give-sizes = 填写各类样本量
insert-before = 在前面插入类别
insert-after = 在后面插入类别
paste-or-open = 粘贴或打开
present = 演示模式：适合投影的大字号
type-counts = 在单元格中输入计数，或在任意位置粘贴矩阵。

## Settings, tabs and parts

vocabulary-ml = 机器学习
vocabulary-map = 地图精度评价
vocabulary-medical = 医学诊断试验
view-maps = 地图
view-charts = 图表
view-compare = 比较
view-rows = 数据行
view-threshold = 阈值与 ROC
view-whatif = 假设分析
view-statistics = 全部指标
view-lesson = 教程
view-practice = 练习
view-backwards = 反推
view-homework = 作业
theme-auto = 跟随系统
theme-light = 浅色
theme-dark = 深色
cells-counts = 计数
cells-actual = 占各{ actual }类别的百分比
cells-predicted = 占各{ predicted }类别的百分比
cells-total = 占全部样本的百分比
chips-on = 显示
chips-off = 隐藏
undefined-as-zero = 按 0 计
undefined-as-skip = 不计入
interval-wilson = Wilson 法
interval-exact = 确切法（Clopper-Pearson）
part-header = 页眉
part-cards = 卡片
part-grid = 表格
part-explanation = 讲解
part-findings = 值得注意
part-table = 各类别指标表
part-tabs = 所有选项卡
part-view = 仅当前选项卡
setting-vocabulary = 术语
setting-side = 各行表示
setting-cells = 单元格显示
setting-undefined = 求平均时无定义的值
setting-chips = 评级（低、中、高）
setting-theme = 主题
setting-language = 语言
language-not-loaded = 无法获取该语言。请检查网络连接后重试。

## The grid

Matrix = 矩阵
your-matrix = 你的混淆矩阵
axes-button = 行：{ $axis }
remove-class = 删除“{ $name }”
add-class = 添加类别
clear = 将所有计数清零
redo = 重做
click-to-answer = 点击单元格作答。
click-to-rename = “{ $name }”：点击即可重命名此类别。要插入、移动或删除类别，请按 ⋮ 或 Alt+↓。
point-at-cell = 指向单元格，查看其中数字的含义。
type-or-point = 在单元格中输入，或指向它查看数字的含义。
type-or-paste = 直接改写任一计数或名称，也可以从电子表格、Python 或 R 粘贴。
cell-refused = 未接受 { $text }。{ $cause }{ $cell }
actual-name = { Actual }“{ $name }”
predicted-name = { Predicted }“{ $name }”
actual-total = { $total }：{ Actual }“{ $name }”的合计
predicted-total = { $total }：{ Predicted }“{ $name }”的合计
grand-total = { $total }：全部样本的合计
cell-place = { $shown }：{ actual }“{ $actual }”，{ predicted }“{ $predicted }”
grid-cursor = 矩阵光标
more-columns = 还有 { $columns } 列 →

## Cards and the explanation

precision-of = “{ $class }”的{ Precision }
recall-of = “{ $class }”的{ Recall }
accuracy-of = 所有类别的{ Accuracy }
precision-heading =
    { $vocabulary ->
        [map] { Precision }（user’s accuracy）：从地图出发来看
        [medical] { Precision }（positive predictive value，PPV）
       *[ml] { Precision }（precision）
    }
recall-heading =
    { $vocabulary ->
        [map] { Recall }（producer’s accuracy）：从实地出发来看
        [medical] { Recall }（sensitivity），即真阳性率
       *[ml] { Recall }（recall）
    }
accuracy-heading =
    { $vocabulary ->
        [map] { Accuracy }（overall accuracy）：看整个表格
       *[ml] { Accuracy }（accuracy）：看整个表格
    }
says-recall-share = { actually }“{ $class }”的样本中，找出了 { $share }。
says-precision-share = 被{ predicted-as }“{ $class }”的样本中，{ $share } 确实是。
says-precision-all = 被{ predicted-as }“{ $class }”的有 { $total } 个，全都确实是。
says-precision =
    被{ predicted-as }“{ $class }”的 { $total } 个中，{ $right ->
        [0] 实际上一个也不是
       *[other] 有 { $right } 个确实是
    }。
says-recall-all = { actually }“{ $class }”的有 { $total } 个，全都找出来了。
says-recall =
    { actually }“{ $class }”的 { $total } 个中，{ $right ->
        [0] 一个也没找出
       *[other] 找出了 { $right } 个
    }。
says-accuracy-all = { $total } 个{ predictions }全都正确。
says-accuracy =
    全部 { $total } 个{ predictions }中，{ $right ->
        [0] 没有一个正确
       *[other] 有 { $right } 个正确
    }。
dots-right = { $right } 个正确
dots-precision = { $total } 个被{ predicted-as }“{ $class }”：{ $right } 个正确，{ $wrong } 个{ false-alarms }
dots-found = 找出 { $found } 个
dots-recall = { $total } 个{ actually }“{ $class }”：找出 { $right } 个，漏掉 { $wrong } 个
dots-accuracy = 共 { $total } 个：{ $right } 个正确，{ $wrong } 个错误
cell-holds = { $samples } 个样本实际为“{ $actual }”，被{ predicted-as }“{ $predicted }”
cell-tp = { $what }：正确，是{ true-positive }（TP）。
cell-fp = { $what }：错误，对“{ $class }”而言是{ false-alarm }（FP）。
cell-fn = { $what }：错误，对“{ $class }”而言是{ miss }（FN）。
cell-tn = { $what }：正确，对“{ $class }”而言是{ true-negative }（TN）。
cell-tn-wrong = { $what }：错误。对“{ $class }”而言它仍是{ true-negative }（TN），因为这两个类别都不是“{ $class }”。
cell-error = { $what }：错误。它是“{ $actual }”的 FN，也是“{ $predicted }”的 FP。
no-value = { $reason }，所以分母为 0，这个值无定义。
divided-by = 除以
answer-first = 先作答，讲解就会显示在这里。
answer-others-first = 请先回答其他卡片，因为这段讲解会显示它们的值。
dot-scale = 每个点代表 { $unit } 个。
dot-scale-with-part = 每个点代表 { $unit } 个，小点表示不足此数。
specificity-advice = 特异度与{ recall }类似，但针对的是不属于“{ $class }”的样本。只有{ false-alarms }会使它降低。
npv-advice = 阴性预测值表示判为阴性的结果中有多大比例是正确的。只有{ misses }会使它降低；“{ $class }”越少见，它就越高。
f1-of = “{ $class }”的 F1
specificity-of = “{ $class }”的特异度
npv-of = “{ $class }”的阴性预测值
f1-heading = F1：把{ precision }和{ recall }合二为一
specificity-heading = 特异度，即{ true-negative }率
npv-heading = 阴性预测值（NPV）
says-specificity-share = 不是“{ $class }”的样本中，{ $share } 被{ predicted-as }阴性。
says-npv-share = 被{ predicted-as }阴性的样本中，{ $share } 确实不是“{ $class }”。
says-f1 = 找出 { $found } 个，另有 { $errors } 个错误（FP + FN）。
says-specificity =
    不是“{ $class }”的 { $total } 个中，{ $right ->
        [0] 没有一个
       *[other] 有 { $right } 个
    }被{ predicted-as }阴性。
says-npv =
    被{ predicted-as }阴性的 { $total } 个中，{ $right ->
        [0] 每一个其实都是
       *[other] 有 { $right } 个确实不是
    }“{ $class }”。
dots-twice = 找出 { $found } 个，计两次
dots-f1 = 找出 2 × { $found } 个，{ false-alarms } { $alarms } 个，漏掉 { $missed } 个
dots-ruled-out = { $right } 个正确{ predicted-as }阴性
dots-specificity = { $total } 个不是“{ $class }”：{ $right } 个{ predicted-as }阴性，{ $wrong } 个{ false-alarms }
dots-npv = { $total } 个被{ predicted-as }阴性：{ $right } 个正确，漏掉 { $wrong } 个
spoken-value = { $name }：{ $value }。
more-cards = + F1、Kappa、错误率…
other-cards = 其他卡片…
results-for = 结果对象
all-classes-by = 所有类别（{ $average }）
macro-average = 宏平均
weighted-average = 加权平均
micro-average = 微平均
macro-word = 宏平均
weighted-word = 加权平均
micro-word = 微平均
more-cards-short = + 更多
averaged = { $name }（{ $average }）
of-class = “{ $class }”的{ $name }
fpr-of = “{ $class }”的{ False-positive-rate }
iou-of = “{ $class }”的{ iou }
fpr-heading = { False-positive-rate }（FPR）
iou-heading = IoU（交并比）
mcc-heading = 马修斯相关系数
says-error-rate = { $total } 个中有 { $wrong } 个错误。
says-fpr = 不是“{ $class }”的 { $total } 个中，有 { $wrong } 个被{ predicted-as }“{ $class }”。
says-balanced = 它是各类别{ recall }的平均值。
says-kappa = 0 表示不比随机猜测好，1 表示完全正确。
dots-errors = { $wrong } 个错误
dots-false-alarms = { false-alarms } { $wrong } 个
dots-iou = { $total } 个是或被{ predicted-as }“{ $class }”：{ $right } 个正确，{ $wrong } 个错误
dots-mix-up = 紫色 ✕ 表示另外两个类别之间的错误。
copy-working = 复制计算过程
copy-as-text = 复制为文本
copy-as-latex = 复制为 LaTeX
latex-needs-amsmath = 这段 LaTeX 需要 amsmath 宏包。
more-terms = { $sum } (其余 { $terms } 项之和)
macro-recall-question = 平均而言，{ model }找出了每个类别的多少？
macro-precision-question = 对各类别取平均，{ prediction }有多大比例是正确的？
macro-question = 如果每个类别同等重要，{ $name }的平均值是多少？
weighted-question = 如果每个类别按其大小计权，{ $name }的平均值是多少？
micro-question = 如果先把所有类别的计数相加，{ $name }是多少？
part-of-whole = { $part } / { $whole }
remaining-classes = 这些类别的值最低。其余 { $classes } 个类别的值介于 { $low } 和 { $high } 之间。
quiz-right = ✓ { $name }：答对了。

## The statistics: names, questions and formulas

reason-never-predicted = “{ $Class }”{ never-predicted }
reason-never-occurs = 没有样本实际为“{ $Class }”
reason-nothing-else = 所有样本实际都是“{ $class }”
reason-absent = “{ $Class }”没有实际样本，也{ never-predicted }
reason-empty = 矩阵为空
tp = TP
tp-names = 又称{ true-positive }、命中。
tp-question = 找出了多少个“{ $class }”？
fp = FP
fp-names = 又称{ false-positive }、误报、第一类错误、错分。
fp-question = 有多少个被错误地{ predicted-as }“{ $class }”？
fn-symbol = FN
fn-names = 又称{ false-negative }、漏报、第二类错误、漏分。
fn-question = 漏掉了多少个“{ $class }”？
tn = TN
tn-names = 又称{ true-negative }、正确拒绝。
tn-question = 有多少个既不是“{ $class }”，也没有被{ predicted-as }“{ $class }”？
tn-advice = 另外两个类别之间的混淆虽然是错误，对“{ $class }”而言却是{ true-negative }。
support-names =
    { $vocabulary ->
        [map] 又称支持度、类别样本量。
        [medical] 又称支持度、类别样本量。
       *[ml] 又称类别样本量。
    }
support-question = 有多少个实际是“{ $class }”？
precision-names =
    { $vocabulary ->
        [map] 用户精度（user’s accuracy）又称精确率、阳性预测值、PPV。
        [medical] 阳性预测值（positive predictive value，PPV）又称精确率、用户精度。
       *[ml] 精确率（precision）又称查准率、用户精度、阳性预测值、PPV。
    }
precision-question = { model }说是“{ $class }”时，有多大比例说对了？
precision-advice = 当{ false-alarm }的代价高于{ miss }时，应侧重{ precision }。它不反映{ model }漏掉了什么。
recall-names =
    { $vocabulary ->
        [map] 生产者精度（producer’s accuracy）又称制图精度、召回率、灵敏度、真正例率、检验功效。
        [medical] 灵敏度（sensitivity）又称敏感度、召回率、生产者精度、真阳性率、检验功效。
       *[ml] 召回率（recall）又称查全率、生产者精度、灵敏度、真正例率、检验功效。
    }
recall-question = 所有实际是“{ $class }”的样本中，{ model }找出了多大比例？
recall-advice = 当{ miss }的代价高于{ false-alarm }时，应侧重{ recall }。总是判为“{ $class }”的{ model }也能得到 100%，所以还要看{ precision }。
false-discovery-rate-names =
    { $vocabulary ->
        [map] 又称错误发现率。
       *[ml] 又称错分误差。
    }
false-discovery-rate-question = { model }说是“{ $class }”时，有多大比例说错了？
false-discovery-rate-advice = 它等于 100% 减去{ precision }。
miss-rate-names =
    { $vocabulary ->
        [map] 又称漏报率、假负例率、第二类错误率。
        [medical] 又称漏诊率、漏分误差、第二类错误率。
       *[ml] 又称假负例率、漏分误差、第二类错误率。
    }
miss-rate-question = 所有实际是“{ $class }”的样本中，{ model }漏掉了多大比例？
miss-rate-advice = 它等于 100% 减去{ recall }。
specificity = 特异度
Specificity = 特异度
specificity-names = 又称{ true-negative }率、选择性。
specificity-question = 所有不是“{ $class }”的样本中，有多大比例被{ predicted-as }阴性？
false-positive-rate = { false-positive }率
False-positive-rate = { false-positive }率
false-positive-rate-names =
    { $vocabulary ->
        [medical] 又称误诊率、第一类错误率。
       *[ml] 又称误报率、第一类错误率。
    }
false-positive-rate-question = 所有不是“{ $class }”的样本中，有多大比例被{ predicted-as }“{ $class }”？
false-positive-rate-advice = 它等于 100% 减去特异度。
npv = 阴性预测值
npv-names = 简称 NPV。
npv-question = { model }说不是“{ $class }”时，有多大比例说对了？
reason-npv = 所有样本都被{ predicted-as }“{ $class }”
f1 = F1
f1-names = 又称 F 值、Dice 系数。
f1-question = “{ $class }”的{ precision }和{ recall }综合起来有多好？
f1-advice = F1 是两者的调和平均数，更靠近其中较低的值。
f-beta = F-beta
f-beta-names = 又称加权 F 值。
f-beta-question = 如果{ recall }的重要性是{ precision }的 β 倍，“{ $class }”的 F 值是多少？
iou = IoU
iou-names = 又称交并比、Jaccard 指数、临界成功指数。
iou-question = 所有实际是“{ $class }”或被{ predicted-as }“{ $class }”的样本中，两者都满足的占多大比例？
iou-advice = 两种错误都会使 IoU 降低。它不会高于 F1，因为 F1 把{ true-positive }算了两次。
lr-positive = LR+
lr-positive-names = 又称阳性似然比。
lr-positive-question = { model }说是“{ $class }”时，“{ $class }”的几率（odds）变为原来的多少倍？
lr-positive-advice = 它等于{ recall }除以{ false-positive-rate }。与它相乘的是几率（odds），而不是概率。它等于 1 时，阳性结果不提供任何信息。
reason-lr-positive = 没有样本被错误地{ predicted-as }“{ $class }”，因此该比值的除数为零
lr-negative = LR−
lr-negative-names = 又称阴性似然比。
lr-negative-question = { model }说不是“{ $class }”时，“{ $class }”的几率（odds）变为原来的多少倍？
lr-negative-advice = 它等于{ miss-rate }除以特异度。与它相乘的是几率（odds），而不是概率。它等于 1 时，阴性结果不提供任何信息。
reason-lr-negative = “{ $Class }”没有{ true-negative }，因此该比值的除数为零
odds-ratio = 诊断比值比
Odds-ratio = 诊断比值比
odds-ratio-names = 又称诊断优势比、DOR，等于 LR+ 除以 LR−。
odds-ratio-question = 对“{ $class }”而言，TP ÷ FN 是 FP ÷ TN 的多少倍？
reason-odds-ratio = “{ $class }”的 FP × FN 为 0，因此该比值的除数为零
kappa-linear = 线性加权 Kappa
Kappa-linear = 线性加权 Kappa
kappa-linear-question = 如果相差两级的错误按相差一级的两倍计算，Kappa 是多少？
kappa-quadratic = 二次加权 Kappa
Kappa-quadratic = 二次加权 Kappa
kappa-quadratic-question = 如果相差两级的错误按相差一级的四倍计算，Kappa 是多少？
weighted-kappa-names = 又称 Cohen 加权 Kappa 系数。0 为随机水平，1 为完全一致。
within-one = 相差一级以内的比例
Within-one = 相差一级以内
within-one-names = 又称相邻一致率。
within-one-question = 有多大比例的{ prediction }是正确的类别，或是与它相邻的类别？
ordered-advice = 只有当各类别是有序的等级（如 1 星到 5 星），并且在矩阵中按此顺序排列时，才能使用它。
if-ordered = 如果各类别是有序的等级
formula-cost = 平均代价
formula-chance-cost = 随机判断的平均代价
formula-near = 相差一级
method-f1 = { $kind }，经 Jaccard 指数换算
method-log = 对数法
method-kappa = Fleiss、Cohen 和 Everitt 的大样本方差
method-stratified = 分层方差，正态近似
interval-by = 区间算法：{ $method }。
no-log-interval = { $cell } 为 0，因此没有区间。
no-variance = 方差的估计值为 0，因此没有区间。
accuracy-names =
    { $vocabulary ->
        [map] 总体精度（overall accuracy）又称正确率。
        [medical] 准确率（accuracy）又称符合率、总体精度、正确率。
       *[ml] 准确率（accuracy）又称总体精度、正确率。
    }
accuracy-question = 全部{ predictions }中，有多少是正确的？
accuracy-advice = 当各类别的数量大致相当、各种错误的代价也相同时，应侧重{ accuracy }。大类别可能掩盖小类别中的错误。
baseline = 猜测基线
Baseline = 猜测基线
baseline-names = 又称无信息率、多数类准确率。
baseline-question = 如果总是判为样本最多的类别，{ accuracy }是多少？
baseline-advice = 请把{ accuracy }与这个值比较。好的{ model }应当明显高于这个值。
balanced-accuracy = 平衡准确率
Balanced-accuracy = 平衡准确率
balanced-accuracy-names = 又称各类平均准确率、未加权平均召回率。
balanced-accuracy-question = 如果各类别的数量一样多，{ accuracy }会是多少？
balanced-accuracy-advice = 它是有样本的各类别{ recall }的平均值，所以小类别与大类别的权重相同。
error-rate = 错误率
Error-rate = 错误率
error-rate-names = 也称误分类率。
error-rate-question = 全部{ predictions }中，有多少是错误的？
error-rate-advice = 它等于 100% 减去{ accuracy }。对角线以外的每个单元格都是错误。
formula-errors = 错误数
kappa = Kappa 系数
kappa-names = 又称 Cohen’s kappa、κ、KHAT、Heidke 技巧评分。
kappa-question = { model }与真实情况的一致程度，比随机猜测高多少？
kappa-advice = 0 表示与随机猜测相当，1 表示完全正确。随机猜测时，一个单元格的计数是它的行合计 × 列合计 ÷ 样本总数。
reason-kappa = 所有样本和所有预测都属于同一个类别，因此偶然一致率为 1
mcc = MCC
mcc-names = 又称马修斯相关系数、phi 系数。
mcc-question = { predictions }与真实情况的相关性有多强？
mcc-advice = 0 为不相关，1 为完全正确，小于 0 则比随机猜测还差。
reason-mcc = 所有样本都属于同一个类别，或所有预测都属于同一个类别，因此无法计算相关性
formula-total = 总数
formula-beta-squared = β²
formula-chance = 偶然一致率
formula-diagonal = 对角线之和
formula-largest-class = 最大类别的样本量
formula-recalls = 各类别{ recall }之和
formula-classes = 实际出现的类别数
formula-actual-squares = Σ { actual }占比²
formula-predicted-squares = Σ { predicted }占比²
true-positive =
    { $vocabulary ->
        [medical] 真阳性
       *[ml] 真正例
    }
false-positive =
    { $vocabulary ->
        [medical] 假阳性
       *[ml] 假正例
    }
false-negative =
    { $vocabulary ->
        [medical] 假阴性
       *[ml] 假负例
    }
true-negative =
    { $vocabulary ->
        [medical] 真阴性
       *[ml] 真负例
    }
reason = { $reason }。
average-macro = 宏平均
average-weighted = 加权平均
average-micro = 微平均
average-skips = 有 { $classes } 个类别的{ $name }没有值，所以求平均时只用其他类别。
average-zeroes = { $name }：有 { $classes } 个类别没有值，求平均时按 0 计。
reason-no-class = 参与求平均的类别都没有值
total-cost = 总成本
Total-cost = 总成本
total-cost-names = 也称误分类成本或损失。
total-cost-question = 全部{ predictions }一共花费多少成本？
cost-per-sample = 每个样本的成本
Cost-per-sample = 每个样本的成本
Cost-per-area = 单位面积的成本
cost-per-sample-names = 也称期望成本或风险。
formula-costs = 计数 × 成本之和
reason-no-costs = 需要为每个单元格设定成本
reason-cost-missing = 有一个含样本的单元格还没有成本
costs-help = 请输入或粘贴每个单元格中一个样本的成本。收益请写成负的成本。输入第一个值后，对角线以外的其他单元格会设为 1，对角线上的会设为 0。
merged-costs-differ = 被合并的类别成本不同，所以这些单元格是空的。请为每个单元格输入成本，或撤销合并。
given-costs = 每个单元格中一个样本的成本
given-cell-cost = 一个“{ $actual }”样本被预测为“{ $predicted }”的成本是 { $cost }。
ask-total-cost = 总成本是多少？
costs-of-errors = 每个假阴性的成本是 { $miss }，每个假阳性的成本是 { $alarm }，预测正确没有成本。
worked-total-cost = 总成本为 { fn-symbol } × { $miss } + { fp } × { $alarm } = { $missed } × { $miss } + { $alarms } × { $alarm } = { $total }。
slip-one-cost = 这只是假阴性的成本。还要加上假阳性的成本。
slip-costs-swapped = 你把两种成本弄反了。
slip-errors-counted = 这是错误的个数。请先把每种错误乘以它的成本。
ask-by-name = 请计算：{ $name }。
as-decimal = kappa、MCC、AUC 或成本请写成最多三位小数的数，不要写成百分数。
remember-error = 错误率是不在对角线上的样本数除以总数。
remember-kappa = Kappa =（观察一致率 − 随机一致率）/（1 − 随机一致率）。
remember-roc = { tpr } 除以全部阳性样本，{ fpr } 除以全部阴性样本。
remember-auc = 把每个阳性样本与每个阴性样本配对。AUC 是阳性样本得分更高的配对所占的比例。
remember-total-cost = 把每个计数乘以所在单元格的成本，再相加。
practise-this = 练习这一项
reveal = 揭晓
cost-of-cell = 成本：{ actual } { $actual }，{ predicted } { $predicted }
cost-of-always = 总是判为“{ $class }”
cheaper-than-always = { model }的成本低于总是判为“{ $class }”的成本。如果把所有样本都判为同一类别，选这个类别的成本最低。
no-cheaper-than-always = { model }的成本不低于总是判为“{ $class }”的成本。
remove-costs = 移除成本
first-row = 显示的第一行
first-column = 显示的第一列
too-many-for-costs = 最多可为 { $most } 个类别设定成本。
cost-too-large = 成本或收益最大为 { $most }。
are-these-costs = 把这个表格用作成本吗？
costs-offer-help = 你的计数保持不变。每个数是一个样本的成本，负数表示收益。请检查每个数是否在正确的单元格中。
use-these-costs = 使用这些成本
cost-rows-actual = 是，它的行是{ actual-axis }
cost-rows-predicted = 是，它的行是{ predicted-axis }
they-are-counts = 不，按计数读取
costs-do-not-fit = 这张成本表有 { $given } 个类别，而你的矩阵有 { $classes } 个。请先输入计数，再输入对应的成本。
costs-unreadable = 没有找到方形的成本表。每个类别需要一行和一列。
costs-left-out = 文件中的成本与其类别不符，已被略去。
cheaper = { $better }的成本低于{ $worse }。
equally-cheap = { $better }与{ $worse }的成本相同。
cost-against = { $name }：{ $low } 对 { $high }。
costs-not-compared = 无法比较成本。{ $reason }。

## Caveats

caveat-no-true-negatives = 未给出 TN，因此无法得知{ accuracy }。
type-true-negatives = 请把它填入显示为 0 的单元格。
caveat-row-shares = 单元格是占各{ actual }类别的比例，而不是计数。由此可得{ recall }，但得不出{ precision }和{ accuracy }。
caveat-column-shares = 单元格是占各{ predicted }类别的比例，而不是计数。由此可得{ precision }，但得不出{ recall }和{ accuracy }。
caveat-background = 目标检测器没有{ true-negative }。所以可以计算各类目标的{ precision }和{ recall }，但无法计算{ accuracy }。
caveat-imagined-total = 只给出了比率，所以总数是假设的。各比率是正确的，但计数并不真实，也没有置信区间。
needs-true-negatives = 需要真阴性（TN）的数量，但没有给出
needs-actual-sizes = 需要各{ actual }类别的样本数，而单元格只是比例
needs-predicted-sizes = 需要各{ predicted }类别的样本数，而单元格只是比例
needs-background-count = 需要真阴性的数量，而检测器不统计它
needs-real-total = 需要真实的样本数，而给出的只有比率
from-shares = 这些计数是根据比例和各类样本量推算的。如果比例经过四舍五入，计数可能略有偏差。
sizes-needed =
    { $classes ->
        [1] 请填写一个整数。
       *[other] 请为 { $classes } 个类别各填写一个整数。
    }
no-shares = “{ $name }”没有比例数据，所以它的样本量必须为 0。
size-too-small = { $size } 个样本不可能得出“{ $name }”的这些比例。请检查这个类别的样本量。
sizes-column = 按类别顺序，每行填一个样本量
sizes-actual = 每个类别实际有多少个样本？
sizes-predicted = 分别有多少个样本被{ predicted-as }各个类别？
make-counts = 把比例换算成计数

## What stands out

empty = 矩阵为空。
empty-detail = 请在单元格中输入或粘贴计数。
guessing-detail = 总是判为“{ $class }”，能在 { $total } 个中判对 { $guessed } 个（{ $baseline }）。该{ model }判对了 { $correct } 个（{ $accuracy }）。
no-better-than-guessing = { Accuracy }并不比总是判为“{ $class }”更高。
beats-guessing = { Accuracy }高于猜测基线。
never-predicted-hidden = “{ $Class }”{ never-predicted }，而{ accuracy }掩盖了这一点。
is-never-predicted = “{ $Class }”{ never-predicted }。
mostly-missed-hidden = “{ $Class }”大多被漏掉，而{ accuracy }掩盖了这一点。
mostly-missed = “{ $Class }”大多被漏掉。
hides-weak-class = { Accuracy }掩盖了一个薄弱类别：“{ $class }”。
weak-hidden-detail =
    虽然{ accuracy }有 { $accuracy }，但这一类的 { $total } 个中{ $found ->
        [0] 一个也没找出
       *[other] 只找出了 { $found } 个（{ $recall }）
    }。这是表现最差的类别。
weak-detail =
    { $found ->
        [0] { $total } 个中一个也没找出。
       *[other] { $total } 个中只找出了 { $found } 个（{ $recall }）。
    }
over-predicted-detail = { model }把 { $predicted } 个样本判为“{ $class }”，其中 { $alarms } 个是{ false-alarms }，而这一类实际有 { $actual } 个。
is-over-predicted = “{ $Class }”{ over-predicted }。
under-predicted-detail = 它有 { $misses } 个{ misses }，却只有 { $alarms } 个{ false-alarms }。
is-under-predicted = “{ $Class }”{ under-predicted }。
too-few-detail = 只有 { $samples } 个样本，它的{ recall }从 { $low } 到 { $high } 都有可能。
too-few-others = 另有 { $others } 个类别的样本也不足 { $fewest } 个。
too-few = “{ $Class }”的样本太少，无法判断。
no-errors-detail = { $total } 个样本全都在对角线上。
no-errors = 没有任何错误。
commonest-confusion-tied = 最常见的错误之一是“{ $class }”被{ predicted-as }“{ $other }”。
commonest-confusion = 最常见的错误是“{ $class }”被{ predicted-as }“{ $other }”。
commonest-confusion-detail = 它在 { $errors } 个错误中占了 { $times } 个。
most-trustworthy-tied = “{ $Class }”是最可信的判断之一。
most-trustworthy = “{ $Class }”是最可信的判断。
most-trustworthy-detail = 它的{ precision }最高：{ $total } 次中对了 { $right } 次（{ $rate }）。
nothing-stands-out = 在能够算出的各个值中，没有特别值得注意之处。
ordered = 这些类别看起来是有序的，二次加权 Kappa 为 { $kappa }。
ordered-detail = { $near } 的样本与正确的类别最多相差一级。{ Accuracy }（{ $accuracy }）把小错误和大错误同等计算。
chip-near = { $share } 相差一级以内
says-ordered = 按有序类别计，二次加权 Kappa 为 { $kappa }。

## Tables and the printed report

all-by-class = 各类别的全部指标
by-class = 按类别
move-up = 上移
move-down = 下移
filter-label = 按名称筛选类别
filter-by-name = 按名称筛选
filter-empty = 没有名称包含该内容的类别。
order-like-table = 按此表的顺序排列矩阵
interval-assumptions = 区间的计算假定样本是独立随机抽取的。只有在各类别的占比与本样本相同时，{ Precision }、阴性预测值和{ accuracy }才适用。
print-too-wide = 矩阵有 { $classes } 个类别，数量太多，无法在这里打印。请改用导出。
table-corner = { $down }（行），{ $across }（列）
continued = { $caption }（续）
caption-averages = 平均值
more-notes = 还有一些值无定义或没有区间。把全部指标导出为 CSV，即可看到每一项的原因。
caption-ratios = 似然比与比值比
not-known = 未知
intervals-of = { $level } 置信区间（{ $names }）：{ $method }。
about-statistic = { $title }：{ $why }
no-intervals = 单元格不是样本的整数计数，因此没有区间。
averages-help = 在宏平均中，每个类别的权重相同。在加权平均中，样本越多的类别权重越大。
taken-for = “{ $Class }”被{ predicted-as }“{ $other }”
intervals = 区间
confidence-level = 置信水平
beta = F-beta 的 β
as-positive = 以“{ $Class }”为正类
over-all-classes = 所有类别总体
open-a-statistic = 展开任一指标，可查看它衡量什么，以及它的别名和公式。
commonest-confusions = 最常见的错误
micro-help = 微平均先把所有类别的计数相加。这时每个错误既是一个 FP，又是一个 FN，所以{ precision }、{ recall }和 F1 的微平均都等于{ accuracy }。
more-statistics = 显示更多统计量
fewer-statistics = 显示较少统计量
explain-with-picture = 用图解释

## Weighting by area

reason-small-stratum = 图上分类为“{ $class }”的样本有 { $samples } 个，而每层至少需要两个
reason-not-mapped = 制图范围内没有实际为“{ $class }”的样本
reason-not-counts = 单元格不是样本的完整计数
reason-no-area = 各类图上面积之和不是正数
areas-offer = 你是对地图的各类别分别抽样的吗？
area-weighted = 面积加权的{ accuracy }：
areas-method = 如果你对图上各类别分别抽样，由原始计数得出的结果就有偏差。请填写每个类别的图上面积，即可得到 Olofsson 等（2014）的分层估计值及其 { $level } 正态区间。
weight-by-area = 按面积加权
mapped-areas = 图上面积
areas-help = 填写各类别在地图上的面积，单位不限，统一即可。可以把一整列面积粘贴到第一个框中。
area-missing =
    { $others ->
        [0] “{ $Class }”
       *[other] “{ $Class }”和另外 { $others } 个类别
    }还没有面积，所以各值未加权。
not-weighted = { $reason }，所以各值未加权。
by-area = 面积加权
by-area-note = 已按面积加权，采用 Olofsson 等（2014）的分层估计量。
unweighted-note = 这些值来自样本计数，未按面积加权。
tab-is-unweighted = 此选项卡使用样本计数，不按面积加权。
stratified-intervals = 只有{ precision }、{ recall }、{ accuracy }和面积有区间，其计算假定在每个地图类别内随机抽样。
grid-is-sample = 矩阵显示的是样本的原始计数。结果依照 Olofsson 等（2014）的方法，按这些面积加权。
count-of-merged-strata = “{ $name }”由多个各有面积的类别合并而成，这个计数可能属于其中任何一个。请先撤销合并再修改。
merge-needs-sizes = 这些单元格是各类别内的比例。请先给出各类别的样本数，再合并类别。
merged-strata = 合并的类别仍是各自独立的层，各有其面积（Stehman 2014）。
left-out-of-strata = 以下类别及其样本已被略去：{ $names }。其余每个地图类别的面积，由该类别中剩下的样本平均分摊。
areas-are-of-another = 你填写的面积属于另一个模型、分组或矩阵。填写当前的面积后，结果才会加权。
ask-earlier-areas = 沿用上一个矩阵的面积吗？只有两个矩阵来自同一幅地图时，这些面积才正确。
use-earlier-areas = 相同，沿用
drop-earlier-areas = 不同
reason-zero-area = 有 { $samples } 个样本在图上分类为“{ $class }”，而该类的面积为 0
reason-huge-area = 面积之和超过了 2^53
bad-area-cell = 面积中有一项是“{ $cell }”。{ $why }
area-of-no-class = 给出了“{ $name }”的面积，但没有这个类别。
says-interval = { $level } CI：{ $range }。
says-unweighted = 未加权：{ $raw }。
areas-in-formula = 这些是估计面积，而不是计数：每个地图类别的面积由该类的样本均分，每个样本代表其中一份。
dots-area-top = 面积 { $right }
dots-area-bottom = 面积 { $total }：正确 { $right }，错误 { $wrong }
shifted = 面积改变了“{ $class }”的{ recall }。
shifted-detail = 它按面积加权后为 { $weighted }，按原始计数计算为 { $raw }。
extent-larger = “{ $Class }”的实际面积比图上的大。
extent-smaller = “{ $Class }”的实际面积比图上的小。
extent-unsure = 根据这份样本，无法判断“{ $class }”的图上面积是偏大还是偏小。
extent-detail = 估计面积为 { $area }（{ $range }），图上面积为 { $mapped }。
weak-area = 地图漏掉了不少“{ $class }”。
weak-area-detail = 地图只标出了该类实际面积的 { $rate }。{ accuracy }为 { $accuracy }。
area-name = 估计面积
mapped-area-of = “{ $name }”的图上面积
mapped-area = 图上面积
estimated-area = 估计面积
weighted-by-area = 已按面积加权
estimates-by-area = 面积加权估计
earlier-classes = 前面的类别
later-classes = 后面的类别

## Charts

chart-lowest = { $classes } 个类别中 F1 最低的 { $shown } 个。
chart-rates = “{ $Class }”：{ precision } { $precision }，{ recall } { $recall }。
chart-accuracy = { Accuracy } { $value }
chart-whiskers = 误差线：随机样本的 { $level } 置信区间。方法：{ $method }。
chart-by-class = 各类别的{ Precision }和{ recall }
shading-counts = 计数
shading-actual = 按行：{ recall }
shading-predicted = 按列：{ precision }
heat-cell = { $share } 被{ predicted-as }“{ $other }”
heat-row-empty = { Actually }“{ $class }”：无。
heat-row = { Actually }“{ $class }”：{ $cells }。
heat-counts = 混淆矩阵：计数
heat-by-actual = 占各{ actual }类别的比例：对角线为{ recall }
heat-by-predicted = 占各{ predicted }类别的比例：对角线为{ precision }
heat-percentages = 图中数字为百分比。
heat-some-names = { $classes } 个类别已全部画出，每 { $every } 个标注一个名称。
heat-right = 正确
heat-wrong = 错误
shading-actual-turned = 按列：{ recall }
shading-predicted-turned = 按行：{ precision }
save-dark = 以深色保存
plane-undefined = 有 { $classes } 个类别的值无定义或未知，所以没有对应的点。
plane-note = 右上角表示完美。位于对角线上方的类别，{ misses }多于{ false-alarms }。
precision-against-recall = { Precision }与{ recall }对照
charts-lead = { Accuracy }可能掩盖类别之间的巨大差异，所以这里分别列出各类别的{ precision }和{ recall }。
show-heat-map = 将矩阵显示为可保存的热图
save-svg = 保存 SVG
save-png = 保存 PNG

## Maps

other-classes = 其他 { $classes } 个类别
bar-is-weight = 条形越长，表示在平均值中的权重越大。
averages-equal-sizes = 所有类别大小相同，因此宏平均与加权平均相等。
averages-agree = 在这个矩阵上，宏平均与加权平均一致。
averages-differ = 宏平均与加权平均的差别主要来自“{ $class }”（{ $rate }）。它在宏平均中的权重是 { $equal }，而在按各类样本量加权的加权平均中是 { $share }。
table-observed = 你的计数：{ $rate } 一致
table-by-chance = 偶然情况下：{ $rate } 一致
kappa-scale = 灰色部分是仅凭偶然就能达到的一致率。Kappa 等于彩色部分除以条形中灰色以外的全部。
kappa-scale-below = 灰色部分是观察一致率。偶然一致率还包括紫色部分，所以 Kappa 小于 0。
observed-agreement = 观察一致率 pₒ
chance-agreement = 偶然一致率 pₑ
sum-of-products = （{ actual }合计 × { predicted }合计）之和
sum-of-actual-squares = { actual }合计的平方和
sum-of-predicted-squares = { predicted }合计的平方和
maps-overlaid = 两图对比
maps-precision = { Precision }只统计被{ predicted-as }“{ $class }”的像元
maps-recall = { Recall }只统计实际是“{ $class }”的像元
maps-accuracy = { Accuracy }统计所有像元
actual-map =
    { $vocabulary ->
        [map] 参考图
       *[ml] 实况图
    }
predicted-map =
    { $vocabulary ->
        [map] 待评价图
       *[ml] 预测图
    }
map-keys = { $name }。用方向键移动，用空格键涂色。
call-everything = 全部判为“{ $class }”
call-nothing = 全不判为“{ $class }”
perfect-map = 完美地图
paint-picture = 用此图的计数替换我的计数，以便涂画
view-of-user = 用户从地图出发：图上标为“{ $class }”的像元中，{ $rate } 确实是“{ $class }”。如果改从实地出发，得到的就是{ recall }。
view-of-producer = 地图的生产者从实地出发：实际是“{ $class }”的像元中，{ $rate } 在图上标为“{ $class }”。如果改从地图出发，得到的就是{ precision }。
view-of-both = 两幅图有 { $rate } 的像元一致。{ Recall }只看实际是“{ $class }”的像元，{ precision }只看图上标为“{ $class }”的像元。
no-pixels = { $reason }，所以没有可统计的像元。
maps-scaled = 这是按比例缩放的示意图：{ $pixels } 个像元代表 { $classes } 个类别的 { $samples } 个样本。上方的数值来自你的计数。
maps-laid-out = 这些地图是根据你的计数生成的。
maps-how = 在前两幅图上点击或拖动即可重新涂色，所有数字都会随之变化。
pixel-place = 第 { $row } 行第 { $column } 列：{ actual }“{ $actual }”，{ predicted }“{ $predicted }”
maps-empty = 矩阵为空，画不出地图。请输入计数，或选择一个示例。
ground-title =
    { $vocabulary ->
        [map] 参考：实地的情况
       *[ml] 实际：真实的情况
    }
drawn-title =
    { $vocabulary ->
        [map] 地图：画出的结果
       *[ml] 预测：{ model }的判断
    }
map-outcomes = 每个像元的结果
paint-with = 画笔
colour-names = 红 红色, 绿 绿色, 蓝 蓝色, 黄 黄色, 橙 橙色 橘色, 紫 紫色, 粉 粉色 粉红 粉红色, 棕 棕色 褐色, 黑 黑色, 白 白色, 灰 灰色
maps-counted = { $name }：只统计颜色未变淡的像元

## Threshold

class-negative = 阴性
class-positive = 阳性
go-to-cheapest = 移到成本最低处（{ $place }）
go-to-best-f1 = 移到 F1 最高处（{ $place }）
at-threshold = 阈值 { $threshold }
top-ranks = 前 { $ranks } 名
threshold-name = 阈值
lowest-cost = 成本最低
see-curves = 查看曲线
cost-alarms = { $alarms } 个{ false-alarms }
threshold-lead-low = 得分低于阈值的样本被预测为“{ $class }”。
threshold-lead = 得分不低于阈值的样本被预测为“{ $class }”。
threshold-lead-ranks = 排名靠前的结果被预测为“{ $class }”。拖动竖线来决定取多少个。
separates-0 = 完全没有
separates-1 = 较弱
separates-2 = 尚可
separates-3 = 较强
separates-4 = 很强
exact-threshold = 阈值的具体数值
scores-unusable = 这些得分是虚构的。你的那列得分只有在恰好两个类别时才能画出曲线。
threshold-needs-scores = 阈值和 ROC 曲线需要每个样本的得分，而这个矩阵只有计数。粘贴一列真实类别和一列得分，就能看到你自己的结果。
scores-need-two-classes = 一列得分只能为两个类别画曲线。类别更多时，请为每个类别粘贴一列得分。
show-demonstration = 用虚构的得分演示
demonstration-is-made-up = 这是用虚构得分做的演示，其中的数字都与你的矩阵无关。
threshold-is-of-all = 此选项卡使用所有数据行，而不只是上方显示的那一组。如果你移动阈值，上方的矩阵也会显示所有数据行。
scores-swapped = 两轴已交换，所以得分现在与最初读作{ predictions }的那一列比较。
scores-confidence = 这些是你自己的得分。每个得分都按预测标签的置信度读取，并已换算成属于“{ $class }”的概率。
scores-made-up = 这些得分是虚构的。要使用自己的得分，请并排粘贴一列标签和一列得分。
effect-follows = 矩阵随此阈值变化
effect-recounts = 移动阈值会改变你的矩阵
effect-replaces = 虚构得分：将替换示例
effect-made-up = 虚构得分：矩阵保持不变
effect-preview = 预览：矩阵保持不变
worse-than-chance = 这些得分比随机猜测还差：ROC AUC 低于 0.5。高分代表的可能是“{ $class }”。
turn-scores = 反转得分方向
separation = { model }区分类别的能力
back-to-labels = 改回预测标签
threshold-spoken = { $threshold }：找出 { $found } 个，漏掉 { $missed } 个，{ false-alarms } { $alarms } 个
band-title = { Actual }：{ $class }
curve-spoken = { $title }。当前位置：{ $across } { $x }，{ $up } { $y }。
curve-no-area = { $name }：只有一个类别时无定义。
average-precision = 平均精确率（AP）
average-precision-help = 每一项是找到一个“{ $positive }”样本那一步的{ precision }。它们的平均值就是阴影面积。
roc-curve = ROC 曲线
precision-recall-curve = { Precision }–{ recall }曲线
auc = AUC
tpr = TPR
fpr = FPR
tpr-heading = 真阳性率（{ tpr }）
recall-or-tpr = { Recall }（{ tpr }）
false-negative-costs = 一个假阴性的成本
false-positive-costs = 一个假阳性的成本
auc-boxes = 每个格子是一个“{ $positive }”样本和一个“{ $negative }”样本组成的一对。在带阴影的 { $ordered } 对中，按得分排序时“{ $positive }”排在前面。
auc-pairs = 把每个“{ $positive }”样本与每个“{ $negative }”样本配对。在其中 { $ordered } 对中，按得分排序时“{ $positive }”排在前面。
auc-ties = 得分相同的配对按一半计算：共有 { $tied } 对。
unranked-add-nothing = 未被检索到的结果记为 0：共有 { $missed } 个。
step-by-step = 逐步计算
step-heading = 走向
score-at-least = 得分 ≥
score-at-most = 得分 ≤
rank-at-most = 排名 ≤
so-many-of = { $count } × { $name }
both-classes = 两类都有
step-start = 还没有样本被预测为阳性，所以曲线在起点 (0, 0)。
step-up = 这一行的类别是“{ $positive }”，所以 { tp } 增加 { $up }，曲线向上走 { $up }/{ $positives }。
step-across = 这一行的类别是“{ $negative }”，所以 { fp } 增加 { $across }，曲线向右走 { $across }/{ $negatives }。
step-diagonal = 两个类别都有样本是这个得分，所以任何阈值都分不开它们。曲线在同一步中向上走 { $up }/{ $positives }、向右走 { $across }/{ $negatives }。
save-table = 保存 CSV
save-latex = 保存 LaTeX
curve-key = { $area } = { $value }: { $name }
curve-sizes = 阳性样本：{ $positives }。阴性样本：{ $negatives }。
curve-positive = 正类是“{ $name }”。
curve-is-made-up = 这些得分是虚构的。
curves-of-classes = 一类对其余
curves-of-models = 曲线
interval-at = { $level } 区间
some-curves-drawn = 最多画 { $most } 条曲线。选择一个名称可查看它的曲线。
macro-area = { $name }的宏平均：{ $mean }。它是 { $classes } 个类别各自对其余类别所得值的平均。
aucs-differ = { $better } 的 AUC 减去 { $worse } 的 AUC 为 { $gap }（{ $level } 区间 { $range }；{ $p }）。{ $verdict }
aucs-not-tested = { $better } 的 AUC 减去 { $worse } 的 AUC 为 { $gap }。它在这些样本上的方差为 0，所以无法检验。
more-than-chance = 这么大的差异不太可能是偶然造成的。
may-be-chance = 这么小的差异可能是偶然造成的。
delong-paired = 这是 DeLong 检验，使用两者都有得分的样本。
delong-independent = 这是独立样本的 DeLong 检验。如果各模型给相同的样本打分，请把得分并排成列粘贴。
tests-not-corrected = 这里检验了多个模型，所以某个 p 值较小可能只是偶然。这些 p 值没有为此做校正。

## What if

what-if-never = { model }从不判为“{ $class }”，所以无论“{ $class }”多常见，都算不出{ precision }。
what-if-no-alarms = 没有{ false-alarms }，所以无论“{ $class }”多罕见，{ precision }都保持在 { $now }。
what-if-none-found = { model }一个“{ $class }”也找不出，所以{ precision }保持在 { $now }。
what-if-same = { Precision }为 { $now }，与你的矩阵相同。让“{ $class }”更少见一些，看看它怎么变。
what-if-collapses = { Precision }从 { $before } 骤降到 { $now }。现在有 { $found } 个{ true-positive }，却有约 { $alarms } 个{ false-alarms }。
what-if-falls = { Precision }从 { $before } 降到 { $now }，因为可找的“{ $class }”少了，出现{ false-alarm }的机会多了。
what-if-rises = { Precision }从 { $before } 升到 { $now }，因为可找的“{ $class }”多了，出现{ false-alarm }的机会少了。
what-if-would-be = { Precision }将是 { $now }。
what-if-recall = { Recall }保持 { $recall } 不变。
one-in = { $share }（每 { $many } 个中有 1 个）
what-if-lead = 只改变“{ $class }”的常见程度。{ model }保持不变：它的{ recall }为 { $recall }，特异度为 { $specificity }。
crowd-spoken = 大约找出 { $found } 个，漏掉 { $missed } 个，{ false-alarms } { $alarms } 个，{ true-negative } { $cleared } 个
crowd-missed = { $missed } 个漏掉
crowd-cleared = { $cleared } 个{ true-negative }
what-if-needs = 这里需要“{ $class }”的{ recall }和特异度。{ $reason }
how-common = “{ $class }”的常见程度
exact-prevalence = 精确的患病率
prevalence-example = 0.3% 或 1/5000
bad-prevalence = 请输入带 % 号的百分数（如 0.3%），或像 1/5000 这样的比例。最小为百万分之一。
own-mix = 恢复我原来的{ Prevalence }
others-as-one = 这里把其他所有类别合为一类，即非“{ $class }”，计算{ accuracy }时也是如此。
crowd-title = { $samples } 个样本中，约有 { $positives } 个实际是“{ $class }”
crowd-scale = 在全部样本的图中，每个标记代表 { $unit } 个。

## Examples

example-plants = 植物分布图
example-plants-story = 在这个示例中，模型在 64 个地块里寻找植物。你可以直接改写计数，也可以粘贴自己的数据。
class-plant = 植物
class-non-vegetated = 无植被
example-colours = 三种颜色
example-colours-story = 模型预测 40 件物品的颜色，不确定时就判为“红色”。“蓝色”的{ precision }最高，“黄色”被漏掉得最多。
example-colours-try = 把“黄色”设为正类，比较它的{ precision }和{ recall }。
class-red = 红色
class-blue = 蓝色
class-yellow = 黄色
example-cancer = { accuracy } 95% 的癌症模型
example-cancer-story = 在这组虚构的数据中，模型对 95.0% 的就诊者判断正确，却只找出了 20.0% 的胰腺癌。总是判为“健康”也能判对 89.0%。
example-cancer-try = 把找出的 8 例胰腺癌改成 0，看看{ accuracy }的变化有多小。
class-healthy = 健康
class-lung = 肺癌
class-pancreatic = 胰腺癌
example-passwords = 密码名单
example-passwords-story = 一份名单列出了 20 个可能使用重复密码的账户。其中只有 12 个确实如此。名单以外的账户都没有使用重复密码。
example-passwords-try = 改一改{ true-negative }的个数 30。三张卡片中只有{ accuracy }会变。
class-reused = 重复
class-unique = 不重复
example-everything = 全部判为植物
example-everything-story = 一个偷懒的模型把 64 个地块全都判为“植物”。它一处植物也没漏掉，所以{ recall }是满分，可它的地图什么也说明不了。
example-everything-try = 选择“{ Precision }”卡片，看看这个模型有什么问题。
example-screening = 少见的疾病
example-screening-story = 检测呈阳性的人中，每十人只有一人患病。而在全体人群中，大约每七十人才有一人患病，所以这项检测是有用的。然而，总是判为“未患病”的检测，{ accuracy }反而更高。
example-screening-try = 把 180 个{ false-alarms }改成 18 个，观察{ precision }的变化。
class-ill = 患病
class-well = 未患病
example-landcover = 森林分布图
example-landcover-story = 在 1,000 个样点上检验一幅森林分布图。计数取自 Nicolau、Dyson、Saah 和 Clinton（2023）的“Accuracy Assessment”一章，载于《Cloud-Based Remote Sensing with Google Earth Engine》。
example-landcover-try =
    { $vocabulary ->
        [map] 比较生产者精度和用户精度。
       *[ml] 比较生产者精度（{ recall }）和用户精度（{ precision }）。
    }
class-forest = 森林
class-non-forest = 非森林

## The lesson

lesson-outcomes = 四种结果
lesson-outcomes-question = 模型查看了 64 个地块，把每一块判为“植物”或“无植被”。表格中，“{ Actual }”是真实的情况，“{ Predicted }”是模型的判断。哪个单元格是确有植物、却被模型漏掉的地块？请选出来。
lesson-outcomes-a-hint = 这 16 块确有植物，模型也找出来了。哪些确有植物的地块被它判成了别的？
lesson-outcomes-c-hint = 这 2 块是裸地，却被模型判为“植物”。要找的是确有植物、却被判为“无植被”的地块。
lesson-outcomes-d-hint = 这 38 块是裸地，模型把它们判为“无植被”，这是正确的。请在实际是“植物”的地块中找。
lesson-outcomes-answer =
    这 8 块是{ $vocabulary ->
        [medical] 假阴性（FN）：“阴性”
       *[ml] { misses }，也叫假负例（FN）：“负”
    }是模型的判断，“假”表示它判错了。那 2 块是{ $vocabulary ->
        [medical] 假阳性
       *[ml] { false-alarms }，也叫假正例
    }（FP）。另外的 16 块（TP）和 38 块（TN）都判对了。
lesson-recall = { Recall }：都找出来了吗？
lesson-recall-question = 假设这幅地图是你制作的。你从实地出发，问自己：所有确有植物的地块中，有多少标到了我的图上？
lesson-recall-a = 18 块中的 16 块
lesson-recall-a-hint = 18 是被模型判为“植物”的块数。实际有植物的是多少块？
lesson-recall-b = 24 块中的 16 块
lesson-recall-c = 64 块中的 16 块
lesson-recall-c-hint = 64 把裸地也算进去了。只数确有植物的地块。
lesson-recall-answer =
    这就是{ $vocabulary ->
        [map] 生产者精度，也叫召回率
       *[ml] { recall }，也叫生产者精度
    }：66.7%。它的分母是所有实际为“植物”的地块。只有{ misses }会使它降低。记住：{ recall }从实际出发。
lesson-precision = { Precision }：信得过吗？
lesson-precision-question = 现在换你来使用这幅地图。你走遍图上标为“植物”的每个地块，其中有多少确有植物？
lesson-precision-a = 24 块中的 16 块
lesson-precision-a-hint = 24 是实际有植物的块数。而你只会去图上标出的那些地块。
lesson-precision-b = 18 块中的 2 块
lesson-precision-b-hint = 这些是没有植物的地块。有植物的是多少块？
lesson-precision-c = 18 块中的 16 块
lesson-precision-answer =
    这就是{ $vocabulary ->
        [map] 用户精度，也叫精确率
       *[ml] { precision }，也叫用户精度
    }：88.9%。分子还是那 16 块，分母却是所有被判为“植物”的地块。只有{ false-alarms }会拉低它。记住：{ precision }从预测出发。
lesson-accuracy = { Accuracy }：全部一起看
lesson-accuracy-question = 把植物和裸地合在一起看，模型判对了多少个地块？
lesson-accuracy-a = 64 块中的 54 块
lesson-accuracy-b = 64 块中的 16 块
lesson-accuracy-b-hint = 被判为“无植被”的裸地也是判对的。
lesson-accuracy-c = 40 块中的 38 块
lesson-accuracy-c-hint = 这只算了裸地。植物也要算上。
lesson-accuracy-answer = 这就是{ accuracy }：84.4%。用对角线之和（16 + 38）除以总数。它把{ miss }和{ false-alarm }同等计算。
lesson-cheat = 一种取巧的办法
lesson-cheat-question = 一个偷懒的模型打算把 64 个地块全都判为“植物”。“植物”的{ recall }会怎样？
lesson-cheat-a = 下降
lesson-cheat-a-hint = 只有{ misses }会拉低{ recall }。这个模型还可能漏掉植物吗？
lesson-cheat-b = 不变
lesson-cheat-b-hint = 现在有 8 个{ misses }。到时还会剩几个？
lesson-cheat-c = 达到 100%
lesson-cheat-answer = 一处植物也没漏掉，所以{ recall }是 100%。但 40 个{ false-alarms }使{ precision }降到了 37.5%。通过降低其中一个来提高另一个很容易，所以一定要两个一起看。
lesson-misleads = { accuracy }也会误导人
lesson-misleads-question = 这个癌症模型（数据是虚构的）对 95% 的就诊者判断正确。在真正患胰腺癌的人中，它找出了多大比例？
lesson-misleads-a = 约 95%
lesson-misleads-a-hint = 那是对全部就诊者而言的，而他们大多是健康的。只看实际为“胰腺癌”的人。
lesson-misleads-b = 约 73%
lesson-misleads-b-hint = 11 人中的 8 人，是从模型的判断出发算的。要从真正患病的人出发。
lesson-misleads-c = 20%
lesson-misleads-answer = 40 人中只找出 8 人。{ accuracy }高是因为有 890 个健康人：总是判为“健康”也能判对 89.0%。某个类别很少见时，要看它的{ recall }。
lesson-negatives = { True-negative }
lesson-negatives-question = 一份名单列出 20 个账户，说它们用了重复的密码，其中 12 个确实如此。另有 30 个账户没被列入，也确实不该列入。如果这 30 个变成 3,000 个，哪些卡片会变？
lesson-negatives-a = 三张都变
lesson-negatives-a-hint = 30 在{ precision }的那一列里吗？在{ recall }的那一行里吗？
lesson-negatives-b = 只有{ accuracy }
lesson-negatives-c = 只有{ precision }
lesson-negatives-c-hint = { precision }用到的单元格已经框出来了。30 在框里吗？
lesson-negatives-answer = 名单并没有变好，{ Accuracy }却从 84.0% 跃升到了 99.7%。{ Precision }和{ recall }从不计入{ true-negative }，所以适合用于寻找罕见的事物。
lesson-averages = 多个类别与平均值
lesson-averages-question = 有三种颜色时，任何一种都可以作为正类，也就是你要找的那一类。每种颜色都有自己的{ precision }和{ recall }。哪种颜色漏掉得最多？请在“{ results-for }”菜单中选择它。
lesson-averages-a-hint = 20 个“红色”全都找出来了。换一种颜色试试。
lesson-averages-b-hint = 10 个“蓝色”找出了 7 个。还有一种颜色更差。
lesson-averages-answer = 10 个“黄色”只找出了 3 个。在{ recall }的宏平均中，每个类别的权重相同：(100% + 70% + 30%) / 3 = 66.7%。在{ accuracy }中，每个样本的权重相同，所以样本多的“红色”把它提高到了 75.0%。
chapter = 章节
next-chapter = 下一章
chapter-basics = 基础
chapter-averages = F1 与平均
chapter-rare = 稀有类别
chapter-class = 15 分钟课程
lesson-f1 = 用一个数概括两者
lesson-f1-question = 这个模型把每块地都判为植物。{ Precision }为 37.5%，{ recall }为 100%。F1 综合两者，靠近较低的那个，但不与它相等。F1 是多少？
lesson-f1-a-hint = 这是较低的那个值本身。较高的值会把 F1 拉高一些。
lesson-f1-c-hint = 这是普通平均数，正好在两者中间。F1 更靠近较低的值。
lesson-f1-answer = F1 是调和平均数：2 × 0.375 × 1 / (0.375 + 1) = 54.5%。只有两个值都高，它才高。
lesson-macro = 宏平均
lesson-macro-question = 890 名健康者的{ recall }为 98.9%，70 例肺癌为 88.6%，40 例胰腺癌为 20.0%。宏平均中每个类别的权重相同。它是多少？
lesson-macro-a-hint = 这只是一个类别的值。平均要用到全部三个类别。
lesson-macro-c-hint = 这样大类别的权重最大。请把三个值相加再除以 3。
lesson-macro-answer = 宏平均是这三个值的普通平均数，即 69.1%。表现差的小类别会把它拉低。
lesson-weighted = 加权平均
lesson-weighted-question = 加权平均把每个类别的{ recall }乘以它在样本中所占的比例。这些人中 89% 是健康的。加权平均是多少？
lesson-weighted-a-hint = 这只是一个类别的值。平均要用到全部三个类别。
lesson-weighted-b-hint = 这是宏平均。这里人数多的健康类别比其他类别重要得多。
lesson-weighted-answer = 它是 95.0%。{ recall }的加权平均总是等于{ accuracy }，所以会掩盖表现差的小类别。
lesson-chance = 碰巧正确
lesson-chance-question = 这项检测把 2,030 人中的 200 人判为患病，{ accuracy }为 90.6%。实际只有 30 人患病。如果它随机挑出这 200 人，{ accuracy }大约是多少？
lesson-chance-a-hint = 这大约是被判为患病的比例。其余的人都被判为健康，而他们几乎都确实健康。
lesson-chance-b-hint = 抛硬币才是这个结果。但这项检测十次有九次判为“健康”，而几乎人人都健康。
lesson-chance-answer = 单靠运气就有 89.0% 的正确率。Kappa 只衡量检测在此之上的提升，仅为 0.152。
lesson-kappa = 计算 kappa
lesson-kappa-question = 这里观察一致率为 0.844，随机一致率为 0.555。Kappa 是超出随机的部分除以可能达到的最大提升。它是多少？
lesson-kappa-a-hint = 这是超出随机的部分。还要除以 1 − 0.555。
lesson-kappa-c-hint = 这是观察一致率。请先减去随机一致率。
lesson-kappa-answer = Kappa = (0.844 − 0.555) / (1 − 0.555) = 0.649。完美的模型为 1，随机猜测为 0。
lesson-lazy = 总给出同一答案的模型
lesson-lazy-question = 这个模型把每块地都判为植物，正确率为 37.5%。它的 kappa 是多少？
lesson-lazy-b-hint = 这是它的正确率。如果一块地都不看，它的正确率是多少？
lesson-lazy-c-hint = 它找到了所有植物，但只有完全没有错误时 kappa 才是 1。
lesson-lazy-answer = 它的 kappa 为 0.000。总给出同一个答案的模型，与真实情况一致的比例恰好等于随机一致率。
lesson-lower = 移动阈值
lesson-lower-question = 模型给每个样本一个得分，阈值把得分变成预测。如果降低阈值会怎样？先猜一猜，再拖动它。
lesson-lower-a = { tpr } 上升，{ fpr } 下降
lesson-lower-b = 两者都上升
lesson-lower-c = 两者都下降
lesson-lower-a-hint = 看下面那一行点：达到阈值的阴性样本也变多了。
lesson-lower-c-hint = 提高阈值才会这样。阈值越低越容易达到。
lesson-lower-answer = 阈值越低，被预测为阳性的样本越多。找到的阳性更多，假阳性也更多。
lesson-corner = ROC 曲线
lesson-corner-question = 每个阈值对应 ROC 曲线上的一点，横轴是 { fpr }，纵轴是 { tpr }。如果阈值低于所有得分，这一点在哪里？
lesson-corner-a = 左下角
lesson-corner-b = 左上角
lesson-corner-c = 右上角
lesson-corner-a-hint = 那里没有样本被预测为阳性，也就是阈值高于所有得分。
lesson-corner-b-hint = 那是没有假阳性的完美模型。这里每个阴性样本都达到了阈值。
lesson-corner-answer = 这时每个样本都被预测为阳性，两个比率都是 1。随着阈值降低，这一点从左下角走到右上角。
lesson-auc = 曲线下面积
lesson-auc-question = AUC 是随机一个阳性样本的得分高于随机一个阴性样本的概率。完全随机的得分，AUC 是多少？
lesson-auc-a-hint = 那样每个阴性样本的得分都高于每个阳性样本，这绝不是随机的。
lesson-auc-c-hint = 那是完美的模型：每个阳性样本的得分都高于每个阴性样本。
lesson-auc-answer = 随机得分会把一半的配对排对，所以 AUC 为 0.5，曲线沿着对角线。AUC 与阈值无关。
lesson-positive-test = 检测呈阳性
lesson-positive-test-question = 这项检测对 67% 的患者呈阳性，对 91% 的健康人呈阴性。你的检测呈阳性。你患病的可能性有多大？
lesson-positive-test-b-hint = 这是患者中检测呈阳性的比例。请改看所有检测呈阳性的人。
lesson-positive-test-c-hint = 这是健康人中检测呈阴性的比例。请改看所有检测呈阳性的人。
lesson-positive-test-answer = 200 次阳性结果中只有 20 次正确，即 10.0%。健康人非常多，所以他们当中的假阳性比真阳性还多。
lesson-rarer = 更加罕见
lesson-rarer-question = 同一项检测用在这种病少见十倍的地方。哪个值会下降？先猜一猜，再移动滑块。
lesson-rarer-b-hint = 它只看患者，而检测发现患者的比例没有变。
lesson-rarer-c-hint = 这个指标只看健康人，而他们当中检测呈阴性的比例没有变。
lesson-rarer-answer = { Precision }下降。可发现的患者变少了，而假阳性和以前差不多。
lesson-balanced = 更公平的指标
lesson-balanced-question = 总是判为“健康”，能判对这些人中的 98.5%，比这项检测还高。平衡准确率是各类别正确比例的平均值。总是判为“健康”时，平衡准确率是多少？
lesson-balanced-a-hint = 这是它在患者中的正确比例。不过它对每个健康人都是正确的。
lesson-balanced-c-hint = 这是让每个人的权重相同。这里是让每个类别的权重相同。
lesson-balanced-answer = 总是判为“健康”得到 (0% + 100%) / 2 = 50%。这项检测得到 78.8%，所以这个指标表明检测是有用的。
lesson-class-fractions = 两个分数
lesson-class-fractions-question = { Precision }和{ recall }的分子都是 16。为什么它们不相等？
lesson-class-fractions-answer = 它们的分母不同。{ Precision }除以被预测为植物的 18 块地，{ recall }除以实际是植物的 24 块地。
lesson-class-maps = 绘制地图
lesson-class-maps-question = 给预测地图涂色。你能把{ recall }提高到 100% 吗？这时{ precision }会怎样变化？
lesson-class-maps-answer = 把所有地块都判为植物，就不会漏掉任何植物。但{ precision }会降到 37.5%，所以只看一个数永远不够。
lesson-class-accuracy = 95% 的模型
lesson-class-accuracy-question = 这个模型对 95% 的患者判断正确。你会相信它能发现胰腺癌吗？
lesson-class-accuracy-answer = 40 例胰腺癌它只发现了 8 例。健康人很多，所以总体数字很高。
lesson-class-threshold = 选择阈值
lesson-class-threshold-question = 拖动阈值，再修改成本。癌症检测的阈值该放在哪里？垃圾邮件过滤器呢？
lesson-class-threshold-answer = 癌症检测应放低，因为假阴性的代价最大。垃圾邮件应放高，因为假阳性会丢掉正常邮件。
lesson-class-rare = 罕见疾病
lesson-class-rare-question = 把滑块移到千分之一。检测没有变，为什么{ precision }下降了？
lesson-class-rare-answer = 患者很少时，大多数阳性结果来自人数众多的健康人。{ Precision }取决于类别有多常见，{ recall }则不是。
try-another = 换一个试试。
outline-recall-row = 分母就是现在用蓝色框出的那一行。
outline-recall-column = 分母就是现在用蓝色框出的那一列。
outline-precision-column = 分母就是现在用橙色框出的那一列。
outline-precision-row = 分母就是现在用橙色框出的那一行。
precision-reminder = 从预测出发：信得过吗？
precision-pulled = { false-alarms }（FP）会拉低它。
recall-reminder = 从实际出发：都找出来了吗？
recall-pulled = { misses }（FN）会拉低它。
accuracy-reminder = 从全部样本出发：判对了多少？
accuracy-pulled = 任何错误都会拉低它。
lesson-summary = 小结（可打印）
summary-title = { Precision }、{ recall }和{ accuracy }一览
lesson-step = 第 { $step } 步，共 { $steps } 步：{ $title }
right = ✓ 答对了。
sketch-called = 判为“{ $class }”
sketch-not-called = 判为不是
sketch-really = 实际是“{ $class }”
sketch-really-not = 实际不是
lesson-lead = 在真实界面上完成几个简短的步骤。每一步都从一个问题开始。退出后，你自己的矩阵会恢复。
start-the-lesson = 开始教程
back = 上一步
skip = 跳过
print = 打印
leave-the-lesson = 退出教程
next = 下一步
now-practise = 去练习
go-to-step = 跳到某一步

## Practice and the quiz

answer-links = 除以, 比
mistake-unknown = 不对。问问自己：{ $question }
mistake-precision-column = 这是{ precision }：你用了这一列作分母，即所有被{ predicted-as }“{ $class }”的样本。
mistake-recall-row = 这是{ recall }：你用了这一行作分母，即所有实际是“{ $class }”的样本。
mistake-precision-row = 这是{ precision }：你用了这一行作分母，即所有被{ predicted-as }“{ $class }”的样本。
mistake-recall-column = 这是{ recall }：你用了这一列作分母，即所有实际是“{ $class }”的样本。
mistake-precision = 这是{ precision }：你的分母是所有被{ predicted-as }“{ $class }”的样本。
mistake-recall = 这是{ recall }：你的分母是所有实际为“{ $class }”的样本。
mistake-accuracy = 这是{ accuracy }：你把每个类别都算上了，而题目只问“{ $class }”。
mistake-over-all = 你用“{ $class }”的{ true-positive }数除以了样本总数。分母只应是一行或一列。
mistake-complement = 这是判错的比例。分子应该是判对的个数。
mistake-right-for-wrong = 这是判对的比例。这里的分子应该是错误数。
mistake-one-kind-of-error = 这只算了一部分错误。请把对角线以外的所有单元格加起来。
mistake-fpr-denominator = 分子是对的。请除以所有不是“{ $class }”的样本数，即 FP + TN。
mistake-f1-for-iou = 这是 F1。IoU 只把真阳性算一次。
mistake-unbalanced = 这是普通的{ accuracy }。请先算出每个类别的{ recall }，再取平均。
mistake-observed-agreement = 这是观察一致率。Kappa 还要扣除偶然一致率。
mistake-chance-agreement = 这是偶然一致率。请用观察一致率减去它，再除以 1 减去它的差。
mistake-kappa-numerator = 这只是分子。还要除以 1 减去偶然一致率的差。
mistake-equal-chances = 你把各类别当成了等概率。偶然一致率要由行合计和列合计算出。
mistake-sign = 你的答案正负号（+ 或 −）不对。请检查减法的顺序。
mistake-costs-turned = 你把成本的行和列弄反了。请把每个计数乘以同一单元格的成本。
mistake-cost-per-sample = 这是每个样本的成本。总成本不需要再除。
mistake-other-average = 这是另一种平均：{ $average }。
amount-unreadable = 请写一个数（如 120）或算式（如 8*5+2）。
mistake-over-errors = 你的分母只有判错的个数。判对的也要算进分母。
mistake-one-class = 你只算了判对的“{ $class }”。分子是整条对角线。
mistake-true-negatives = 你算的是 (TP + TN) / 总数，这把另外两个类别之间的混淆也算成了正确。只有对角线上的才是正确的。
answer-unreadable = 请写成 1/2、50% 或 0.5 这样的形式。
answer-too-long = 答案太长。请只写结果，或只写最后一步计算。
mistake-undefined = 看看分母。如果分母为零，答案就是“无定义”。
mistake-upside-down = 这超过 100% 了。部分作分子，整体作分母。
mistake-close = 很接近，但还不够确切。请四舍五入到整数百分比，或写成分数。
worked-precision = { Precision }从被{ predicted-as }“{ $class }”的样本出发，共 { $bottom } 个。其中 { $top } 个确实是“{ $class }”。所以是 { $top }/{ $bottom }，即 { $rate }。
worked-recall = { Recall }从实际是“{ $class }”的样本出发，共 { $bottom } 个。其中找出了 { $top } 个。所以是 { $top }/{ $bottom }，即 { $rate }。
worked-accuracy = { Accuracy }从全部样本出发，共 { $bottom } 个。其中 { $top } 个正确。所以是 { $top }/{ $bottom }，即 { $rate }。
class-spam = 垃圾邮件
class-wanted = 正常邮件
class-fraud = 欺诈
class-honest = 正常
class-sick = 患病
class-faulty = 次品
class-sound = 合格品
class-flooded = 淹没
class-dry = 未淹没
class-cat = 猫
class-dog = 狗
class-fox = 狐狸
class-water = 水体
class-town = 城镇
class-bus = 公交车
class-car = 轿车
class-van = 面包车
story-screening = 用一项便宜的检测初筛某种癌症。被筛出的人再做一次无害的复查，被排除的人直接回家。哪个指标最重要？
story-screening-why = 漏掉一例癌症，远比多做一次不必要的复查严重。所以{ recall }最重要。
story-spam = 过滤器会直接删除它认为是垃圾的邮件，不给人过目。收件箱里混进少量垃圾邮件则无伤大雅。哪个指标最重要？
story-spam-why = 误删一封正常邮件，远比放过几封垃圾邮件严重。所以{ precision }最重要。
story-postcodes = 扫描仪要识别邮政编码中的十种数字。各个数字出现得差不多一样频繁，认错任何一个都会把信寄错地方。哪个指标最重要？
story-postcodes-why = 各类别是均衡的，各种错误的代价也相同。所以{ accuracy }最重要。
story-sea = 无人机在海上搜寻失踪者。即使认错了，操作员一秒钟就能排除。哪个指标最重要？
story-sea-why = 无人机不能漏掉任何人，而认错一次几乎没有代价。所以{ recall }最重要。
story-mushrooms = 一款应用告诉采蘑菇的人哪些蘑菇可以吃（正类）。错过一朵能吃的蘑菇没有任何损失。哪个指标最重要？
story-mushrooms-why = 应用判为能吃的每一朵蘑菇，都必须真的能吃。所以{ precision }最重要。
story-shoes = 摄像头要区分左脚鞋和右脚鞋。鞋子总是成双的，无论认错哪一种，都得重新包装一盒。哪个指标最重要？
story-shoes-why = 两个类别是均衡的，两种错误的代价也相同。所以{ accuracy }最重要。
story-brakes = 汽车厂要找出每一辆装了问题刹车的车。检查一辆没问题的车花不了多少钱。哪个指标最重要？
story-brakes-why = 每一个有问题的刹车都必须找出来。所以{ recall }最重要。
story-wells = 一家公司在地图显示有水的地方打井。可选的地点很多，而每打一口干井都损失巨大。哪个指标最重要？
story-wells-why = 地图显示有水的地方，必须真的有水。所以{ precision }最重要。
story-shop = 你可能喜欢的商品有几千件，商店从中挑出三件它认为你会喜欢的来推荐。哪个指标最重要？
story-shop-why = 这三件商品必须是你喜欢的，而商店不必把其余的全都找出来。所以{ precision }最重要。
ask-precision = “{ $class }”的{ precision }是多少？
ask-recall = “{ $class }”的{ recall }是多少？
ask-accuracy = { accuracy }是多少？
pick-precision = “{ $class }”的{ precision }是一个分数。请选出分母（作除数的那个总数）包含的所有单元格。
pick-recall = “{ $class }”的{ recall }是一个分数。请选出分母（作除数的那个总数）包含的所有单元格。
pick-nothing = 请至少选一个单元格。
picked-precision = 这些是{ precision }的分母：所有被{ predicted-as }“{ $class }”的样本。
picked-recall = 这些是{ recall }的分母：所有实际是“{ $class }”的样本。
picked-accuracy = 全部单元格合起来是{ accuracy }的分母。
picked-top = 这个单元格是分子。分母除了包含它，还包含一些判错的样本。
picked-errors = “{ $class }”的{ true-positive }不仅在分子里，也在分母里。
picked-other = 分母是完整的一行或完整的一列。
chose-precision = { Precision }只计入{ false-alarms }，而这里{ misses }很重要。
chose-recall = { Recall }只计入{ misses }，而这里{ false-alarms }很重要。
chose-accuracy = { Accuracy }对所有错误一视同仁，而这里有一种错误的代价高得多。
quiz-task = 根据矩阵算出各个值。
quiz-done = 全部完成。
show-me = 看答案
answer-placeholder = % 或分数
number-placeholder = 一个数
check = 检查
question-number = 第 { $number } 题，共 { $count } 题
question-and-score = 第 { $number } 题，共 { $count } 题 · 已答 { $answered } 题，答对 { $right } 题
next-question = 下一题
your-answer = 你的答案。{ $question }
you-answered = 你的回答：{ $answer }
your-pick = 你的选择
mistake-plain-mean = 这是{ precision }和{ recall }的算术平均数。F1 是它们的调和平均数。
mistake-once = 你只把{ true-positive }算了一次。F1 在分子和分母中都把它算两次。
mistake-npv = 这是阴性预测值：你的分母是所有被{ predicted-as }阴性的样本。分母应是所有实际不是“{ $class }”的样本。
mistake-positives = 这是{ recall }，它针对的是实际为“{ $class }”的样本。本题针对的是其余所有样本。
mistake-specificity = 这是特异度：你的分母是所有实际不是“{ $class }”的样本。分母应是所有被{ predicted-as }阴性的样本。
mistake-called = 这是{ precision }，它针对的是被{ predicted-as }“{ $class }”的样本。本题针对的是被{ predicted-as }阴性的样本。
mistake-negatives-over-all = 你用{ true-negative }除以了全部样本。分母只是其中的一部分。
topic = 知识点
all-topics = 全部知识点
weak-topics = 需要复习的内容
finish-round = 结束本轮
round-score = 共 { $count } 题，你答对了 { $right } 题。
mastered = 已掌握
look-again = 需要复习
skipped = 你跳过了这道题。
partly-skipped = 你跳过了其中一些题目。
remember-cell = 名称中的“正”或“负”（“阳性”或“阴性”）是{ model }给出的判断。“真”或“假”表示这个判断是否正确。
remember-precision =
    用{ true-positive }数除以所有被{ predicted-as }{ $vocabulary ->
        [medical] 阳性
       *[ml] 正类
    }的样本数。
remember-recall =
    用{ true-positive }数除以所有实际为{ $vocabulary ->
        [medical] 阳性
       *[ml] 正类
    }的样本数。
remember-accuracy = 用整条对角线之和除以样本总数。
remember-specificity =
    用{ true-negative }数除以所有实际为{ $vocabulary ->
        [medical] 阴性
       *[ml] 负类
    }的样本数。
remember-npv =
    用{ true-negative }数除以所有被{ predicted-as }{ $vocabulary ->
        [medical] 阴性
       *[ml] 负类
    }的样本数。
remember-f1 = 它是{ precision }和{ recall }的调和平均数，而不是算术平均数。
remember-story = 先确定{ true-positive }数。用实际阳性数减去它得到 FN，用预测阳性数减去它得到 FP。
remember-rates = 先把总数分成两个类别。每个比率都是占其中一类的比例。
remember-labels = 每个样本对应一对标签，只属于一个单元格。
remember-macro = 先算出每个类别的值，再求算术平均数。
remember-weighted = 以各类别的实际样本量为权重，对各类别的值加权。
remember-micro = 先把所有类别的计数加起来，再做一次除法。
remember-cost = { misses }代价高时看{ recall }，{ false-alarms }代价高时看{ precision }。
remember-bottom = { Precision }的分母是所有被{ predicted-as }阳性的样本。{ Recall }的分母是所有实际为阳性的样本。
practise-these = 练习这些内容
another-round = 再来一轮

## Questions

topic-cell = 说出单元格名称
topic-story = 根据情境填表
topic-rates = 根据比率填表
topic-labels = 根据标签填表
topic-macro = 宏平均
topic-weighted = 加权平均
topic-micro = 微平均
topic-cost = 选择指标
topic-bottom = 选出分母
topic-own = 给定矩阵
topic-roc = ROC 曲线上的一点
topic-auc = 由短列表求 AUC
Score = 得分
ask-error = 错误率是多少？
worked-error = { $bottom } 个样本中有 { $top } 个不在对角线上，所以错误率为 { $top }/{ $bottom } = { $rate }。
ask-observed = 观察一致率是多少？
worked-observed = { $total } 个样本中有 { $right } 个在对角线上：{ $right }/{ $total } = { $rate }。
ask-chance = 随机一致率是多少？
worked-chance = 把每个类别的行合计与列合计相乘，相加后除以总数的平方：({ $first_actual } × { $first_predicted } + { $second_actual } × { $second_predicted })/{ $total }² = { $rate }。
slip-one-product = 这只是一个类别的随机一致率。还要加上另一个类别的。
slip-even-chance = 只有各类别同样常见时，随机一致率才是一半。请使用行合计和列合计。
ask-kappa = Cohen kappa 系数是多少？
worked-kappa = Kappa =（观察 − 随机）/（1 − 随机）= ({ $observed } − { $chance })/(1 − { $chance }) = { $kappa }。
scores-are-listed = 每个样本都有一个得分。第一行中，1 表示“{ $class }”，0 表示另一类。
given-threshold = 得分不低于 { $threshold } 的样本被预测为“{ $class }”。求 ROC 曲线上的这一点。
ask-tpr = 真阳性率（{ tpr }）是多少？
ask-fpr = 假阳性率（{ fpr }）是多少？
worked-tpr = { $bottom } 个阳性样本中有 { $top } 个达到阈值，所以 { tpr } = { $top }/{ $bottom } = { $rate }。
worked-fpr = { $bottom } 个阴性样本中有 { $top } 个达到阈值，所以 { fpr } = { $top }/{ $bottom } = { $rate }。
slip-at-threshold = 你漏掉了得分等于阈值的样本。“不低于”包括它。
slip-specificity = 这是特异度。假阳性率等于 1 减去特异度。
ask-pairs = 由一个阳性样本和一个阴性样本组成的配对有多少个？
worked-pairs = 每个阳性样本与每个阴性样本配对：{ $positives } × { $negatives } = { $pairs }。
slip-samples-for-pairs = 这是样本数。请用阳性数乘以阴性数。
slip-any-pairs = 这把同一类别的配对也算进去了。请用阳性数乘以阴性数。
ask-ordered-pairs = 其中有多少对是阳性样本的得分更高？
worked-ordered-pairs = 得分已从高到低排序。对每个 1，数一数排在它后面的 0 有几个。这些个数之和为 { $ordered }。
slip-wrong-order = 你数的是阴性样本得分更高的配对。
ask-auc = ROC 曲线下面积（AUC）是多少？
worked-auc = AUC 是阳性样本得分更高的配对所占的比例：{ $ordered }/{ $pairs } = { $area }。
slip-accuracy-for-auc = 这是阈值为 0.5 时预测正确的比例。AUC 不用阈值，它数的是配对。
check-anyway = 就这样检查
choose-one = 请选择一个答案。
count-unreadable = 请在每个框中填一个计数，例如 12。
fill-every-box = 还有一些框没填。
you-wrote = 你填的：{ $answer }
marks-earned = 得 { $score } 分，满分 { $out_of } 分
scroll-for-classes = 共有 { $classes } 个类别。如果显示不全，请左右滚动表格。
no-answer = 未作答。
not-readable = 无法识别为数字。
follows = ✓ 你的方法是对的。数值不同，只是因为你前面的答案有误。
mistake-other = 不对。
mistake-rounded-away = 很接近，但该值并不正好是 0% 或 100%。请保留一位小数，或写出分数。
class-doped = 服药
class-clean = 未服药
class-broken = 骨折
class-intact = 未骨折
class-cleared = 已砍伐
class-burnt = 过火
class-unburnt = 未过火
class-cold = 感冒
class-flu = 流感
class-allergy = 过敏
the-positive-class = 正类是“{ $class }”。
spam-setting = 过滤器在邮件中查找垃圾邮件。
spam-tp = 一封推销假表的邮件进了垃圾箱。
spam-fp = 一封房东发来的邮件进了垃圾箱。
spam-fn = 一封推销假表的邮件进了收件箱。
spam-tn = 一封房东发来的邮件进了收件箱。
fraud-setting = 银行检查刷卡付款中是否有欺诈。
fraud-tp = 小偷用偷来的卡付款，银行拦截了这笔付款。
fraud-fp = 客户用自己的卡买火车票，银行拦截了这笔付款。
fraud-fn = 小偷用偷来的卡付款，付款成功了。
fraud-tn = 客户用自己的卡买火车票，付款成功了。
parts-setting = 工厂里的摄像头在零件中查找次品。
parts-tp = 一个有裂纹的零件被从传送带上剔除。
parts-fp = 一个完好的零件被从传送带上剔除。
parts-fn = 一个有裂纹的零件通过检查并出厂。
parts-tn = 一个完好的零件通过检查并出厂。
doping-setting = 实验室对运动员进行兴奋剂检测。
doping-tp = 一名服用了禁药的赛跑选手没有通过检测。
doping-fp = 一名什么药也没服的赛跑选手没有通过检测。
doping-fn = 一名服用了禁药的赛跑选手通过了检测。
doping-tn = 一名什么药也没服的赛跑选手通过了检测。
infection-setting = 诊所试用一种针对某种感染的快速检测。
infection-tp = 一名就诊者已被感染，检测也查了出来。
infection-fp = 一名就诊者没有感染，却因检测结果被隔离。
infection-fn = 一名就诊者已被感染，检测却显示他没事。
infection-tn = 一名就诊者没有感染，检测也显示他没事。
fracture-setting = 程序在 X 光片上查找手腕骨折。
fracture-tp = 手腕骨折了，程序报告有骨折。
fracture-fp = 手腕只是扭伤，程序报告有骨折。
fracture-fn = 手腕骨折了，程序没有报告异常。
fracture-tn = 手腕只是扭伤，程序没有报告异常。
clearing-setting = 在样地上检验一幅非法砍伐森林的卫星地图。
clearing-tp = 地图显示某块样地已被砍伐，护林员在那里只看到树桩。
clearing-fp = 地图显示某块样地已被砍伐，护林员看到那里的树都还在。
clearing-fn = 地图显示某块样地是森林，护林员在那里只看到树桩。
clearing-tn = 地图显示某块样地是森林，护林员看到那里的树都还在。
flood-setting = 通过实地查看农田来检验一幅雷达洪水分布图。
flood-tp = 一块农田泡在水里，地图显示它已被淹没。
flood-fp = 洪水从未到过某块农田，地图显示它已被淹没。
flood-fn = 一块农田泡在水里，地图显示它未被淹没。
flood-tn = 洪水从未到过某块农田，地图显示它未被淹没。
fire-setting = 在样地上检验一幅野火的过火范围图。
fire-tp = 一块样地满是灰烬，地图显示它已过火。
fire-fp = 一块样地依然葱绿，地图显示它已过火。
fire-fn = 一块样地满是灰烬，地图显示它未过火。
fire-tn = 一块样地依然葱绿，地图显示它未过火。
animals-setting = 花园里的摄像头识别它拍到的动物。
land-setting = 在样地上检验一幅土地覆盖图。
traffic-setting = 交通摄像头对过往车辆进行分类。
cough-setting = 一种快速检测判断每位患者咳嗽的病因。
own-opening = 请根据这个矩阵作答。
ask-f1 = “{ $class }”的 F1 是多少？
ask-specificity = 以“{ $class }”为正类，特异度是多少？
ask-npv = 以“{ $class }”为正类，阴性预测值（NPV）是多少？
worked-f1 = F1 是{ precision }和{ recall }的调和平均数。用计数表示，就是 2 × TP / (2 × TP + FP + FN) = { $top }/{ $bottom }，即 { $rate }。
worked-specificity = 特异度从实际不是“{ $class }”的样本出发，共 { $bottom } 个。其中 { $top } 个被{ predicted-as }阴性。所以是 { $top }/{ $bottom }，即 { $rate }。
worked-npv = 阴性预测值从没有被{ predicted-as }“{ $class }”的样本出发，共 { $bottom } 个。其中 { $top } 个确实不是。所以是 { $top }/{ $bottom }，即 { $rate }。
ask-cell = 这种情况叫什么？
ask-cell-count = 表中这种情况有多少个？
True-positive = { true-positive }
False-positive = { false-positive }
False-negative = { false-negative }
True-negative = { true-negative }
means-tp = { true-positive }是指被{ predicted-as }“{ $class }”，实际也是“{ $class }”。
means-fp = { false-positive }是指被{ predicted-as }“{ $class }”、实际却并非如此的样本。
means-fn = { false-negative }是指实际是“{ $class }”，却没有被{ predicted-as }“{ $class }”。
means-tn = { true-negative }是指没有被{ predicted-as }“{ $class }”，实际也不是。
counted-tp = 这是{ true-positive }的个数：被{ predicted-as }“{ $class }”，而且判对了。
counted-fp = 这是{ false-positive }的个数：被{ predicted-as }“{ $class }”，但判错了。
counted-fn = 这是{ false-negative }的个数：实际是“{ $class }”，但被漏掉了。
counted-tn = 这是{ true-negative }的个数：不是“{ $class }”，也被正确地{ predicted-as }阴性。
worked-cell = 它是{ actually }“{ $actual }”、被{ predicted-as }“{ $predicted }”的那个单元格：{ $count }。
cost-of-alarm = 每个{ false-alarm }的代价是每个{ miss }的 { $times } 倍。哪个指标最重要？
cost-of-alarm-why = { false-alarms }是代价高的错误，而且只有这种错误会降低{ precision }。所以{ precision }最重要。
cost-of-miss = 每个{ miss }的代价是每个{ false-alarm }的 { $times } 倍。哪个指标最重要？
cost-of-miss-why = { misses }是代价高的错误，而且只有这种错误会降低{ recall }。所以{ recall }最重要。
ask-blank = { Actually }“{ $actual }”，被{ predicted-as }“{ $predicted }”
told-counts = { $total } 个样本中，有 { $actual } 个实际是“{ $class }”。共有 { $flagged } 个被{ predicted-as }“{ $class }”，其中 { $right } 个判对了。请填写表格。
story-tp = { true-positive }是被正确地{ predicted-as }“{ $class }”的样本：{ $tp }。
story-fp = { false-positive }是被{ predicted-as }“{ $class }”的样本中剩下的部分：{ $flagged } − { $tp } = { $fp }。
rest-fn = { false-negative }是实际为“{ $class }”的样本中剩下的部分：{ $actual } − { $tp } = { $missed }。
story-tn = { true-negative }是其余所有样本：{ $total } − { $tp } − { $fp } − { $missed } = { $tn }。
slip-all-actual = 这是所有实际为“{ $class }”的样本的个数。它们分在两个单元格里。
slip-all-flagged = 这是所有被{ predicted-as }“{ $class }”的样本的个数。它们分在两个单元格里。
slip-all-negatives = 这是所有实际不是“{ $class }”的样本的个数，其中还包括{ false-positive }。
slip-all-cleared = 这是所有没被{ predicted-as }“{ $class }”的样本的个数，其中还包括{ false-negative }。
slip-taken-twice = 你把{ true-positive }减了两次。两个合计里都包含它。
told-rates = { $total } 个样本中，有 { $prevalence } 实际是“{ $class }”。{ recall }为 { $recall }，特异度为 { $specificity }。请填写表格。
rates-tp = { $total } 个样本中，有 { $prevalence } 实际是“{ $class }”，即 { $actual } 个。{ true-positive }占其中的 { $recall }，即 { $tp } 个。
rates-fp = 其他样本有 { $total } − { $actual } = { $others } 个。其中 { $specificity } 是{ true-negative }，剩下的是{ false-positive }：{ $others } − { $tn } = { $fp }。
rates-tn = 不是“{ $class }”的样本有 { $others } 个，{ true-negative }占其中的 { $specificity }，即 { $tn } 个。
slip-rate-of-all = 你把这个比率用在了全部样本上。它只是占某一个类别的比例。
slip-other-rate = 你用了另一个比率。{ Recall }针对实际是“{ $class }”的样本，特异度针对其余样本。
told-labels = 每一列是一个样本，1 表示“{ $class }”，0 表示“{ $other }”。请数一数，填入表格。
the-labels = 各样本的标签
worked-labels = 数一数上面是 { $actual }、下面是 { $predicted } 的列：共 { $count } 列。
ask-macro-precision = { precision }的宏平均是多少？
ask-macro-recall = { recall }的宏平均是多少？
ask-weighted = 以各类别的实际样本量为权重，{ precision }的加权平均是多少？
ask-micro = { precision }的微平均是多少？
ask-all-tp = 三个类别一共有多少个{ true-positive }？
ask-all-fp = 三个类别一共有多少个{ false-positive }？
worked-macro = 宏平均把每个类别各算一次：({ $first } + { $second } + { $third }) / 3 = { $rate }。
worked-weighted = 每个值都以该类别的实际样本量为权重：({ $first_size } × { $first } + { $second_size } × { $second } + { $third_size } × { $third }) / { $total } = { $rate }。
worked-all-tp = { true-positive }就是对角线之和：{ $right }。
worked-all-fp = 每个错误都是某一个类别的{ false-positive }，所以就是对角线以外所有单元格之和：{ $wrong }。
worked-micro = 微平均先把计数加起来：{ $right } / ({ $right } + { $wrong }) = { $rate }。它也总是等于{ accuracy }。
slip-macro = 这是宏平均：你不论样本量大小，把每个类别各算了一次。
slip-weighted = 这是加权平均：你按实际样本量给各类别的值加了权。
slip-pooled = 这是微平均，它等于{ accuracy }，大类别在其中的权重更大。在宏平均中，每个类别的权重相同。
slip-other-metric = 这是另一个指标的宏平均：你把行和列弄反了。
slip-wrong-weights = 你以被{ predicted-as }各类别的样本数为权重，这样得到的是{ accuracy }。应以各类别的实际样本量为权重。
slip-all-samples = 这是全部样本，判对的和判错的都在内。
slip-diagonal = 这是对角线之和，对角线上的是{ true-positive }。
slip-off-diagonal = 这些是判错的样本。{ true-positive }在对角线上。
slip-errors-twice = 你把每个错误算了两次。它只是一个类别的{ false-positive }，对另一个类别而言则是{ false-negative }。

## A student’s homework

usual-heading = 作业：混淆矩阵
instructions = 说明
homework-size = 共 { $questions } 道题，满分 { $marks } 分。
marked-at-once = 每道题可以检查一次，并立即看到该题的成绩。
marked-at-end = 提交前可以随时修改答案，提交后即可看到成绩。
name-or-number = 你的姓名或学号
begin = 开始
kept-by-course = 课程平台会保存你的答案，你可以中途离开，稍后再继续。
name-decides-numbers = 姓名不同，题目中的数字也不同。
kept-on-device = { name-decides-numbers }答案会保存在这台设备上，你可以关闭页面，以后再继续。
continue-as = 以“{ $name }”的身份继续
saved-on-device = 你的答案已保存在这台设备上。
remove-answers = 从这台设备上删除我的答案
ask-remove-answers = 要从这台设备上删除你的姓名、答案和得分吗？删除后无法恢复。
confirm-remove = 确定删除
cannot-save = 此页面无权在这台设备上保存任何内容。关闭或刷新页面后答案会丢失，所以做完之前请不要关闭它。
cannot-print = 嵌入此页面的网站不允许打印。请复制你的成绩，粘贴到邮件或文档中。
copy-result = 复制我的成绩
student-is = 学生：{ $name }
change-name = 更改
marks = { $marks } 分
question-and-marks = { $question } · { $marks }
question-done = 第 { $number } 题，已作答
question-open = 第 { $number } 题，未作答
finish-homework = 完成
see-result = 查看结果
all-answered = 你已答完所有题目。
not-answered =
    { $count ->
        [1] 第 { $numbers } 题有答案未填或无法识别。
       *[other] 以下各题有答案未填或无法识别：{ $numbers }。
    }
go-back-to = 返回第 { $number } 题
hand-in = 提交
hand-in-help = 提交后，所有答案都按当前内容评分，不能再修改。
homework-score = 你的成绩：{ $score } 分，满分 { $out_of } 分
question-score = 第 { $number } 题：{ $score } 分，满分 { $out_of } 分
sent-to-course = 课程平台已收到你的成绩。
not-sent = 还没有发送任何内容。请复制代码，按老师要求的方式提交。
homework-unusable = 无法显示这份作业。{ $cause }
ask-for-link = 作业链接已损坏，请重新索取。
viewing-only = 课程平台以仅查看的方式打开了这份作业，你现在的操作都不会被记录。
no-course = 此课件包不是从课程平台打开的，所以你的成绩不会被记录。
course-refused = 课程平台没有保存你最新的作答。请检查网络连接。如果此提示一直不消失，请在做完后打印结果。
send-again = 重新发送我的作业

## Setting homework

set-homework = 布置作业
questions-of-each = 各题型的题数（共 { $count } 题，最多 { $most } 题）
no-questions = 这份作业还没有题目。请至少选一道。
setting-feedback = 反馈
feedback-now = 每题之后
feedback-end = 全部做完后
other-numbers = 换一组数字
other-numbers-help = 用于重做，或留给下一届学生。
add-own = 添加一道关于我自己的矩阵的题
own-starts-with-example = 你的矩阵不能使用，所以新题目先使用一个示例。
own-number = 第 { $number } 题
remove-own = 删除这道题
own-matrix = 矩阵，每个实际类别一行。可输入或粘贴
own-keeps-matrix = 这道题仍使用上一个矩阵。
own-positive = 正类
too-many-answers = 这份作业的答案数量超过了课程平台能保存的上限。请删除一道题，或减少你自己的题目所问的值。
your-code = 你的代码，其中包含你的姓名和答案
copy-code = 复制代码
collect-marks = 收集成绩
marking-assignment = 正在批改“{ $title }”。
marked-link = 粘贴你发给学生的链接。如果发的是文件，请在下面添加该文件
paste-codes = 粘贴任何包含学生代码的文本
open-codes = 或添加文本文件，例如表单导出的 CSV
codes-file-too-large = 该文件超过 20 MB。
codes-file-not-text = 该文件不是 UTF-8 文本。请打开它，把内容粘贴到这里。
codes-can-be-cheated = 代码中只有答案，所以学生无法在其中修改成绩。但作弊仍有可能：学生可以请人帮忙、看过答案后重做，或输入别人的姓名。
no-codes = 这段文本里没有代码。代码以 UC1- 开头。
too-many-codes = 一次最多批改 { $most } 个代码。
students-marked = 已批改 { $students } 名学生
save-marks = 把成绩保存为 CSV
codes-not-counted = 未计入的代码：{ $codes } 个
code-on-line = 第 { $line } 行：{ $reason }
code-is-copy = 第 { $line } 行有相同的代码。
code-is-repeat = 这个姓名在第 { $line } 行已有一个不同的代码。只有第一个代码会被计入。
code-is-other = 这个代码属于另一份作业。粘贴那份作业的链接即可批改。
code-is-later = 这个代码来自更新版本的 Unconfuse。
code-is-damaged = 这个代码已损坏。请让学生重新复制。
commonest-mistakes = 最常见的错误
mistake-made-by = { $students } 名学生，第 { $number } 题（{ $topic }）：
question-short = 题{ $number }
column-name = 姓名
column-marks = 得分
column-out-of = 满分
column-line = 行号
column-context = 代码前的文本
column-not-counted = 未计入的原因
own-help = 最多可添加 { $most } 道。每道题以“计算”页的矩阵为起点，所有学生都相同。
own-story = 矩阵上方的文字
own-asks = 要求计算
own-axes = 尚未确认哪条轴是实际类别。请在预览中核对轴标题。
own-areas = 这道题只使用计数，不按面积加权。
own-has-no-average = 你自己的题目只问一个类别，不问各类别的平均值。
own-left-out = 以下各值对此矩阵无定义，所以题目不会问到：{ $names }。
own-size = 用自己的矩阵出题，需要 2 到 { $most } 个类别。
own-undefined = 你自己的题目要求计算的各个值，对它的矩阵都无定义。
own-caveat = 你自己的矩阵不能使用，因为其中有些值是未知的。{ $caveat }
reopen = 修改以前布置的作业
reopen-help = 粘贴你发给学生的链接
reopened = 已打开此链接中的作业。
not-homework = 这不是作业链接。
hand-out = 发布作业
way-online = 在线
online-help = 每个学生输入姓名后会得到各自的版本，做完后得到一个要发给你的代码。请保存好链接：收集成绩或修改作业时需要用到它。
try-it = 以学生身份试做
embed-it = 嵌入网页
way-paper = 纸质
paper-help = 打印带编号的多个版本（每版单独一页），以及含解题过程的答案。
worksheet = 习题卷
versions = 版本数
versions-limit = 请填写 1 到 { $most } 的整数。
way-gradebook = 成绩计入成绩册
gradebook-help = 请把它作为 SCORM 1.2 活动上传。它会从平台获取每个学生的 ID，并把成绩和每个答案发回平台。学生可以中途停下，以后再继续。
scorm-package = SCORM 课件包
way-bank = 导入课程平台的题库
bank-help = 平台为每个学生抽取一个版本并评分。如果前面出了错，后面即使方法正确也不给分。
moodle-questions = Moodle 题目
canvas-questions = Canvas 题目
can-be-forged = 链接、文件和 SCORM 课件包都在学生的浏览器中评分，因此成绩可以伪造。若要计入正式成绩，请使用 Moodle 题目或 Canvas 题目，它们由课程平台评分。
zip-blocked = 如果没有保存任何文件，说明此页面禁止下载。请在单独的浏览器标签页中打开 Unconfuse。
previewed-student = 学生的姓名或学号
show-key = 显示答案
preview-help = 学生“1”得到的数字，与习题卷、Moodle 题目和 Canvas 题目的第 1 版相同。
version = 第 { $number } 版
named-version = { $name }，第 { $number } 版
key-to-version = 第 { $number } 版答案
your-name = 姓名：
worksheet-advice =
    { $count ->
        [1] 请打印此文件。答案附在习题卷之后，单独成页。
       *[other] 请打印此文件。共 { $count } 个版本，每版另起一页，答案附在最后一版之后。
    }
as-percentage = 各比率请用百分数表示，保留一位小数，不写 % 号。
as-fine-percentage = 各比率请用百分数表示，保留四位小数，不写 % 号。
use-decimal-point = 小数点请写成 12.5 这样的圆点，不要写逗号。
how-to-write = 各比率请写成分数，或四舍五入到整数百分比。
slip-not-percentage = 比例是对的，但题目要求写成百分数。
if-you-got = 如果你算出的是 { $value }：{ $diagnosis }

## Compare

kind-matrices = 矩阵
kind-models = 模型
kind-groups = 分组
kind-folds = 各折或重复运行
say-folds = 这些是各折或重复运行
say-not-folds = 改为互相比较
sum-of-folds = 各折总和
folds-added-up = 已读取 { $folds } 折并相加。
folds-headline = 结果在 { $folds } 折（次运行）之间的变化
each-fold = 每折一个点，竖线是平均值
show-one-fold = 只显示：
Mean = 平均值
Standard-deviation = 标准差
Range = 范围
Lowest = 最小值
Highest = 最大值
over-folds = { $name }：平均值 { $mean }，标准差 { $deviation }，范围 { $range }。
folds-method = 标准差是样本标准差，分母为 n − 1。
runs-share-samples = 如果各次运行用的是相同的测试样本，总和会把每个样本计入多次，它的区间就偏窄。
folds-count-as-zero = { $name }在 { $folds } 中没有定义，按 0 计算。
folds-are-left-out = { $name }在 { $folds } 中没有定义，所以平均值只含其余各折。
folds-have-no-mean = { $name }没有平均值：{ $reason }。
folds-are-unweighted = 各折的值没有按面积加权。
write-up-folds = 结果来自 { $folds } 折（次重复运行）。
write-up-of-sum = 以下各值针对这些矩阵的总和，区间假定没有样本被测试两次。
caption-folds = { $folds } 折（次运行）的结果
kind-labels = 标签
groups-of = 分组依据：{ $column }
showing-matrix = 当前矩阵
showing-model = 当前模型
showing-label = 当前标签
showing-group = 当前“{ $column }”
all-groups = 所有分组
empty-value = （空）
current-matrix = 当前
kept-matrix = 留存 { $number }
kept-matrix-of = { $kept }（{ $subject }）
kept-name = 留存矩阵 { $number } 的名称
bad-kept-name = 矩阵需要一个不重复的名称，最多 { $most } 个字符。
numbered-matrix = 矩阵 { $number }
keep-to-compare = 留存此矩阵以便比较
nothing-kept = 还没有可比较的内容。先留存此矩阵，再编辑它或粘贴另一个。
too-many-kept = 已留存十二个矩阵，达到了上限。
kept-let-go = 留存的矩阵无法与当前内容比较，已被移除。点击“撤销”可以找回。
kept-by-place = 留存矩阵的类别已按顺序与当前类别对应。
grouped-as-kept = 各类别已按留存矩阵的方式合并或略去。
forget-others = 停止比较
lost-others = 其他矩阵已被移除。
export-comparison = 导出比较结果
more-accurate = “{ $better }”的{ accuracy }高于“{ $worse }”，差距无法用偶然因素解释。
maybe-more-accurate = “{ $better }”的表现好于“{ $worse }”，但这可能是偶然因素造成的。
cannot-tell = “{ $better }”的表现好于“{ $worse }”，但凭这些数字无法判断是否出于偶然。
accuracy-not-known = 无法得知“{ $name }”的{ accuracy }。
classes-differ = “{ $first }”和“{ $second }”的类别不同，请逐个类别比较。
only-one-has-class = 只有“{ $name }”含有类别“{ $class_name }”。如果它在另一个矩阵中名称不同，请改成同一个名称。要比较其余类别，可以合并或略去它。
compared-unweighted = 这些数值未按面积加权，因为“{ $name }”没有可用的面积。
compared-by-area = 按各自的面积加权后，“{ $better }”在 { $rate } 的地图面积上正确，“{ $worse }”为 { $other_rate }。
equally-accurate = “{ $worse }”和“{ $better }”的{ accuracy }相同。
group-is-weaker = { model }在“{ $worse }”组的{ accuracy }低于“{ $better }”组，差距无法用偶然因素解释。
group-may-be-weaker = { model }在“{ $worse }”组的表现不如“{ $better }”组，但这可能是偶然因素造成的。
group-among-many = { model }在“{ $worse }”组的表现不如“{ $better }”组，但在 { $groups } 个组中，这可能是偶然因素造成的。
groups-equal = { model }在“{ $worse }”组和“{ $better }”组的{ accuracy }相同。
same-so-far = 两者目前完全相同。请编辑矩阵，或粘贴另一个。
nothing-to-compare = “{ $name }”没有可比较的样本。
only-one-right = 在 { $rows } 行中，只有“{ $better }”判对的有 { $ahead } 行，只有“{ $worse }”判对的有 { $behind } 行（McNemar 确切检验，{ $p }）。
p-below = p < { $p }
p-is = p = { $p }
rows-of-both = 只要有一个模型把某行预测为已排除的类别，该行对两个模型都不计入。
right-of-each = “{ $better }”在 { $total } 个中判对 { $right } 个，“{ $worse }”在 { $other_total } 个中判对 { $other_right } 个。
not-counts = 这些数不是样本的完整计数，因此不做检验，也没有区间。
unpaired = 配对检验需要每个样本的预测结果。要做这项检验，请粘贴实际类别，并为每个模型各粘贴一列预测结果。
unpaired-but-sure = 配对检验需要每个样本的预测结果。不过在这里，无论这些预测结果是什么，它都会得出同样的结论。
unpaired-other-sizes = 各类样本量不同，因此两个矩阵按独立样本处理。
unpaired-other-rows = 两个矩阵统计的数据行并不完全相同，因此无法做配对检验。
small-group = “{ $name }”的样本不足 { $least } 个，所以它的各比率有较大的不确定性。
many-comparisons = 这次比较共有 { $differences } 项差异。即使实际上毫无差别，大约每 { $one_in } 项中也会有 1 项因偶然而看似显著。所以，单独一项显著的差异要用新数据核实。
intervals-are = 区间算法：{ $method }。加粗的差异在统计上显著。
printed-intervals = 差值的 { $level } 区间：{ $method }。
method-paired = Bonett-Price 法，用于相同的数据行
method-independent = Newcombe 法，用于独立样本
method-as-if-independent = Newcombe 法，把样本视为相互独立
method-by-area = 由两个分层方差得到的正态区间，把两组样本视为相互独立
within-group = 只统计“{ $column }”为“{ $name }”的数据行。
within-label = 这是标签“{ $name }”的结果。
results-are-for = 这些结果对应“{ $name }”。
within-model = 这是模型“{ $name }”的结果。
small = 样本少
weakest-first = 最弱的在前
Samples = 样本数
accuracy-with-interval = { Accuracy }（{ $level } 区间）
Points = 百分点
points-with-interval = 百分点（{ $level } 区间）
the-differences = 差异
most-changed-classes = 这是差异最大的 { $shown } 个类别。导出的内容包含全部类别。
what-changed = 矩阵中的变化
corner = { Actual } ↓
corner-turned = { Predicted } ↓
no-cell-changed = 没有单元格发生变化。
changes-in-samples = 每个单元格显示“{ $second }”减去“{ $first }”的差，单位是样本数。
changes-in-points = 每个单元格先换算成占其{ actual }类别的百分比，再显示“{ $second }”减去“{ $first }”的差，单位是百分点。
choose-changed-cell = 选择一个单元格，查看“{ $second }”中对应的数据行。
weakest-label = 按 F1 来看，最弱的标签是“{ $name }”：{ $misses } 个样本漏标，{ $alarms } 个样本误标。
every-label-right = 每个样本的每个标签都正确。
exact-match = 完全匹配：{ $rows } 行中有 { $exact } 行的标签全部正确（{ $share }）。
exact-match-needs-rows = 要查看有多大比例的样本所有标签都正确，请为每个样本粘贴一行数据。
label-averages-help = 微平均把所有标签的计数合在一起计算。宏平均给每个标签相同的权重。
undefined-in-macro = 宏平均中无定义的值：{ $rule }。
weakest-labels-only = 这是最弱的 { $shown } 个标签。平均值和导出的内容包含全部标签。
column-measure = 指标
column-first = 前者
column-first-samples = 前者的样本数
column-first-value = 前者的值
column-second = 后者
column-second-samples = 后者的样本数
column-second-value = 后者的值
column-difference = 差值
column-from = 下限
column-to = 上限
column-level = 置信水平
column-interval-method = 区间算法
column-only-first = 仅前者正确
column-only-second = 仅后者正确
column-p = McNemar 确切 p 值
column-subject = 结果对象
Label = 标签
All-labels = 所有标签
Exact-match = 完全匹配

## Rows

no-rows = 这里没有样本的数据行，因为链接中不包含它们。粘贴或打开预测结果文件，即可查看每个单元格中的样本。
Row = 行
any-class = 不限
all-errors = 所有错误
which-rows = 哪些行
list-only-right = 列出只有 { $name } 正确的 { $rows } 行
rows-only-one-right = 在 { $rows } 行中，{ $right } 正确而 { $wrong } 错误。
right-and-wrong = { $right } 正确，{ $wrong } 错误
rows-of-shown-model = 按当前模型的类别
save-rows = 保存为 CSV
predicted-from-scores = { Predicted }（根据得分）
rows-wrong =
    { $rows ->
        [0] 没有判错的行。
       *[other] 有 { $rows } 行判错。
    }
rows-wrong-of-class = 其中有 { $rows } 行判错。
rows-in-cell = 有 { $rows } 行实际为“{ $actual }”，被{ predicted-as }“{ $predicted }”。
surest-first = 置信度最高的预测排在前面。
rows-help = 选择矩阵的一个单元格可列出其中的数据行，选择一行可查看完整内容。
rows-cut = 仅显示前 { $rows } 行、前 { $columns } 列。CSV 中包含全部内容。

## Work backwards

Positives =
    { $vocabulary ->
        [map] 参考正例
        [medical] 患病
       *[ml] 实际正例
    }
Negatives =
    { $vocabulary ->
        [map] 参考负例
        [medical] 未患病
       *[ml] 实际负例
    }
Predicted-positives =
    { $vocabulary ->
        [map] 图上正例
        [medical] 检测阳性
       *[ml] 预测正例
    }
Predicted-negatives =
    { $vocabulary ->
        [map] 图上负例
        [medical] 检测阴性
       *[ml] 预测负例
    }
Right-answers = 正确数
Errors = 错误数
Prevalence =
    { $vocabulary ->
        [medical] 患病率
       *[ml] 正例占比
    }
recall-box =
    { $vocabulary ->
        [ml] 召回率（灵敏度）
       *[map] { Recall }
    }
precision-box =
    { $vocabulary ->
        [ml] 精确率（PPV）
       *[map] { Precision }
    }
new-backwards = 由合计和比率反推
example-menu = 示例
clear-facts = 清空
facts-help = 请填入你已知的值。虚线框中的值会根据它们算出。
facts-key = 粗体是你给出的值。虚线框中是根据它们算出的值。
rates-are = 这些比率是
rates-exact = 确切值
rates-rounded = 舍入值
use-this-matrix = 使用此矩阵
use-table = 使用
fact-not-used = 未采用“{ $name }”。{ $cause }
not-a-rate = 比率请写成 90%、0.9 或 9/10。
negative-rate = 比率不能为负。
rate-over-all = 比率最大为 100%。
rate-without-sign = 比率最大为 1，即 100%。如果你指的是 { $percent }，请加上百分号。
rate-either-way = 你写的另一个百分数没有带 % 号，所以这个值既可能是 { $small }，也可能是 { $large }。请加上百分号。
too-many-digits = 位数太多。
rounded-needs-whole = 比率为舍入值时，计数必须是整数。
no-facts = 还没有已知条件
no-facts-help = 通常四个条件就能确定表格，例如总数、{ Prevalence }、{ recall }和特异度。比率可以写成 90%、0.9 或 9/10。
one-table-fits = ✓ 恰有一个表格符合
shares-fit = ✓ 条件能确定所有比率，但不能确定总数
shares-fit-help =
    总数无法确定，所以这里按 { $total } { $vocabulary ->
        [medical] 人
       *[ml] 个样本
    }显示。换成其他总数，各比率也都不变。
several-fit = 有 { $count } 个表格符合
countless-fit = 符合的表格超过一千万亿个
several-fit-help = 虚线框中是在所有这些表格中都相同的值。多给几位小数或再加一个条件，可以减少符合的表格。
tables-that-fit = 符合的表格
first-tables = 这是按 TP、FP、FN 排序的前 { $listed } 个。
more-is-needed = 还需要更多条件
needs-one-of = 再给出以下任意一项，即可确定表格：{ $names }。
needs-one-rate = 再给出以下任意一项，即可确定其他所有比率：{ $names }。
needs-size = 任何样本数都可能符合舍入后的比率。再给出以下任意一项，即可限定样本数：{ $names }。
needs-more =
    { $more ->
        [1] 至少还需要一个条件。
       *[other] 只加一个条件还不够：还需要 { $more } 个。
    }
no-table = ✗ 没有符合的表格
no-whole-table = ✗ 没有符合的整数表格
too-many-to-search = 范围太大，无法搜索
search-too-large = 总数不超过 { $range } 时都可以搜索。总数更大时（最多 { $total }），已知条件必须使 TP 的可能取值不超过 { $range } 个。
expected-counts = 有些计数不是整数，所以它们是期望计数，即这样一个群体平均会得到的结果。
fits-rounded = 如果这些比率经过四舍五入，就有符合的整数计数。
take-as-rounded = 按舍入值处理
frequency-tree = 频数树状图
clash-fixed = 根据已知条件（{ $facts }），“{ $name }”必须是 { $allowed }。你填的 { $given } 与它相差 { $gap }。
clash-at-most = 根据已知条件（{ $facts }），“{ $name }”最大为 { $allowed }。你填的 { $given } 高了 { $gap }。
clash-at-least = 根据已知条件（{ $facts }），“{ $name }”最小为 { $allowed }。你填的 { $given } 低了 { $gap }。
clash-nearest = 根据已知条件（{ $facts }），“{ $name }”能取到的值中，与你填的 { $given } 最接近的是 { $allowed }，相差 { $gap }。
clash-undefined = 根据已知条件（{ $facts }），“{ $name }”算不出值：它的分母为 0。
clash-plain = 这些条件互相矛盾：{ $facts }。
points-apart = { $points } 个百分点
result-of-step = **{ $value }**
step-imagine =
    没有给出总数，所以假设有 **{ $total }** { $vocabulary ->
        [medical] 人
       *[ml] 个样本
    }。
step-prevalence =
    { $vocabulary ->
        [medical] { $whole } 人中有 { $rate } 患病：**{ $part }**。
       *[ml] { $whole } 个样本中有 { $rate } 实际是正例：**{ $part }**。
    }
step-recall =
    { $vocabulary ->
        [medical] { $whole } 名患病者中，检测找出了 { $rate }：**TP = { $part }**。
       *[ml] { $whole } 个正例中，{ model }找出了 { $rate }：**TP = { $part }**。
    }
step-specificity =
    { $vocabulary ->
        [medical] { $whole } 名未患病者中，有 { $rate } 检测呈阴性：**TN = { $part }**。
       *[ml] { $whole } 个负例中，{ model }判对了 { $rate }：**TN = { $part }**。
    }
step-false-positive-rate =
    { $vocabulary ->
        [medical] { $whole } 名未患病者中，仍有 { $rate } 检测呈阳性：**FP = { $part }**。
       *[ml] { $whole } 个负例中，{ model }把 { $rate } 误判为正例：**FP = { $part }**。
    }
step-precision =
    { $vocabulary ->
        [medical] 检测呈阳性的 { $whole } 人中，有 { $rate } 患病：**TP = { $part }**。
       *[ml] 被{ predicted-as }正例的 { $whole } 个中，有 { $rate } 确实是正例：**TP = { $part }**。
    }
step-npv =
    { $vocabulary ->
        [medical] 检测呈阴性的 { $whole } 人中，有 { $rate } 未患病：**TN = { $part }**。
       *[ml] 被{ predicted-as }负例的 { $whole } 个中，有 { $rate } 确实是负例：**TN = { $part }**。
    }
step-accuracy = 全部 { $whole } 个中，{ model }判对了 { $rate }：**TP + TN = { $part }**。
step-rest-negatives =
    { $vocabulary ->
        [medical] 其余的人未患病：**{ $rest }**。
       *[ml] 其余的是负例：**{ $rest }**。
    }
step-rest-fn = 其余的是{ misses }：**FN = { $rest }**。
step-rest-fp = 其余的是{ false-alarms }：**FP = { $rest }**。
step-rest-tn = 其余的是{ true-negative }：**TN = { $rest }**。
step-rest-wrong = 其余的判错了：**FP + FN = { $rest }**。
step-worked = { $name } = { $formula } = { $working } = { $result }。
step-because = 由“{ $rate }”可知，{ $reason }。所以，{ $name } = { $working } = { $result }。
step-none = 已知：{ $fact }。所以，{ $name } = { $result }。
step-equation = 把“{ $name }”写成方程：{ $equation }。
step-solve-together = 联立求解这些方程。计数不能为负，所以得到：{ $results }。
step-stands-for = { $fact } 是舍入值，所以确切值在 { $low } 到 { $high } 之间。
step-one-whole = 满足全部条件的整数表格只有一个：{ $results }。
f1-by-errors = F1 = 2 × TP ÷ (2 × TP + { Errors })
f1-by-totals = F1 = 2 × TP ÷ ({ Positives } + { Predicted-positives })
f1-of-rates = 2 × { $precision } × { $recall } ÷ ({ $precision } + { $recall })
f1-of-totals = { $f1 } × ({ $actual } + { $predicted }) ÷ 2
f1-to-errors = 2 × { $tp } × (1 − { $f1 }) ÷ ({ $f1 })
f1-of-errors = { $f1 } × { $errors } ÷ (1 − { $f1 }) ÷ 2
equals = { $left } = { $right }
plus = { $left } + { $right }
minus = { $left } − { $right }
times = { $left } × { $right }
divided = { $left } ÷ { $right }
fraction-of = { $top }/{ $bottom }
in-brackets = ({ $sum })
facts-read =
    文本给出了 { $facts } 个可用于反推的条件。{ $unused ->
        [0] {""}
       *[other] 另有 { $unused } 个数字未被采用。
    }
report-read =
    { $others ->
        [0] 这些是报告中
       *[other] 文本中有多份报告，这些是最后一份中
    }经过舍入的指标，以{ $name }为正类。另一类别的 F1 和各平均值未被采用。
no-facts-in-text = 未从这段文本中读到条件。请写明每个条件的名称，各写一次，例如“总数 1000，{ recall } 90%”。
solved-from-facts = 此矩阵是根据你给的条件推算出来的。
solved-expected = 这些期望计数是根据你给的条件推算出来的。
back-to-facts = 返回“反推”
lost-facts = 你在“反推”中填写的条件已被替换。
lost-placeholder = 它替换了这里原有的矩阵。
problem-screening = 一项筛查试验
problem-screening-story = 1,000 人中有 2% 患病。某项检测对 90% 的患者呈阳性，对其余人中的 95% 呈阴性。阳性结果正确的可能性有多大？
problem-rates = 只有比率
problem-rates-story = 每 1,000 人中有一人患病。某项检测对 99% 的患者呈阳性，对其余人中的 95% 呈阴性。不需要任何计数，就能求出它的{ precision }。
problem-open = 还差一个条件
problem-open-story = 在 120 个正例上，某模型的{ precision }为 0.8，{ recall }为 0.5。由此能求出{ false-alarms }的个数，却求不出{ accuracy }。
problem-paper = 论文中舍入后的指标
problem-paper-story = 一篇虚构的研究论文给出了 110 个样本的三个比率，却没有给出矩阵。哪些矩阵能得出这些比率？

## Pasting, and How it was read

paste-or = 或
paste-help = 你可以粘贴电子表格中的单元格，Python、R 或其他工具的输出，两列标签，带得分的标签，四个计数，或写明名称的比率。也可以打开图片、工作簿、notebook，以及 Parquet 或 NumPy 文件。
text-to-read = 要读取的文本
read-it = 读取
open-a-file = 打开文件…
classes = { $size } 个类别
number-of-classes = 类别数
pasted-picture = 你粘贴的图片
check-picture = 请对照图片检查数字
type-from-picture = 请输入图片中的数字
picture-not-read = 无法读取你的图片
picture-compare = 选择一个单元格可查看它在图片中的位置。读错的数字不一定会被标出。
picture-doubts = 请检查标有“?”的 { $doubts } 个单元格。
doubt-unclear = 这个数字难以辨认。
doubt-colour = 这个数字与所在单元格的颜色不符。
doubt-total = 这个数字与图中的合计或百分比不符。
doubt-missing = 这个单元格中没有找到数字。
doubt-separator = 其中的点或逗号可能是千位分隔符，也可能是小数点。如果是整数，请去掉该符号重新输入。
picture-cell-empty = 每个单元格都需要一个数字。没有样本的请输入 0。
picture-cell = 实际为{ $actual }，预测为{ $predicted }
picture-row-name = 第 { $row } 行的类别名称
down-the-side = 图片中的行是
rows-run-backwards = 行的顺序与列相反
background-question = “background”类别
background-of-detector = 记录检测器的漏检和误报
background-left-out = 应连同其计数一起略去
background-is-class = 是普通类别
type-it-instead = 可以框选矩阵后重试，或手动输入数字。
type-the-numbers = 输入数字
draw-box = 框选
draw-box-help = 在图片上从矩阵的一角拖到对角。
picture-panels = 图片中有 { $panels } 个矩阵，请选择一个。
picture-panel = 矩阵 { $number }
picture-several = 图片中有 { $panels } 个矩阵，已读取第一个。
picture-stray-names = 坐标轴上的标签数与行数、列数不同。请检查类别数。
picture-names-unread = 有些类别名称未能读出。请输入其余名称，并检查行和列的顺序是否相同。
picture-names-differ = 两个坐标轴上的名称未能对应，请检查行和列的顺序是否相同。
picture-rows-reordered = 从名称来看，行的顺序与列的顺序不同。
picture-rows-actual = 图片中的行是{ actual-axis }。
picture-rows-predicted = 图片中的行是{ predicted-axis }。
picture-axes-assumed = 图片中没有坐标轴标题，因此假定行是{ actual-axis }。
picture-no-numbers = 这张热图中没有可读的数字，仅凭颜色无法得出计数。
picture-too-small = 这张图片中的数字太小或太模糊，高度至少要有 6 像素。
picture-no-matrix = 这张图片中没有找到热图或方形计数表。图片须清晰且不倾斜。
picture-too-many-classes = 图片最多可读取 { $most } 个类别，这张图片超出了。
picture-too-large = 这张图片太大。上限是 25 MB 和 5000 万像素。
picture-damaged = 无法打开这张图片，请另存为 PNG、JPEG 或 WebP。
picture-failed = 读取这张图片失败。另存为 PNG 后也许可以。
picture-go-back = 回到你刚才编辑的数字
picture-no-reader = 无法加载读取图片的组件。首次使用需要联网。
caveat-rounded = 图片中有些计数是舍入后的，如 3.1e+02，所以这里的数值都是近似值。
choose = 请选择…
encoding-windows-1252 = 西欧（Windows-1252）
encoding-windows-1250 = 中欧（Windows-1250）
encoding-windows-1251 = 西里尔文（Windows-1251）
encoding-koi8-r = 西里尔文（KOI8-R）
encoding-ibm866 = 西里尔文（DOS 866）
encoding-gb18030 = 简体中文（GBK）
encoding-big5 = 繁体中文（Big5）
encoding-shift-jis = 日文（Shift JIS）
encoding-euc-jp = 日文（EUC-JP）
encoding-euc-kr = 韩文（EUC-KR）
encoding-windows-1253 = 希腊文（Windows-1253）
encoding-windows-1254 = 土耳其文（Windows-1254）
encoding-windows-1255 = 希伯来文（Windows-1255）
encoding-windows-1256 = 阿拉伯文（Windows-1256）
encoding-windows-1257 = 波罗的海文（Windows-1257）
encoding-windows-1258 = 越南文（Windows-1258）
encoding-windows-874 = 泰文（Windows-874）
encoding-macintosh = 西欧（Mac）
encoding-utf-16le = Unicode（UTF-16）
encoding-damaged = UTF-8，损坏的字符保持原样
choose-an-encoding = 选择编码
encoding-help = “{ $name }”中有不符合 UTF-8 的字符，不同的类别可能因此被并为一类。请选择能让文字正常显示的编码。
encoding = 编码
preview = 预览
still-lost = 仍有字符丢失（�）。请换一种编码。
how-it-was-read = 读取详情
edit-the-text = 编辑文本
done = 完成
text-is-cut = 仅显示部分文本，从第 { $line } 行开始。
mark-count = 计数
mark-name = 类别名称
mark-axis = 轴
mark-check = 用于核对
mark-trouble = 需要检查
point-last = 现在请选择右下角的最后一个计数。
point-at-table = 如果这其实是一张计数表，请拖动选中这些计数。
point-at-counts = 如果计数就在这里，请拖动选中它们，或先选第一个，再选最后一个。
point-elsewhere = 数字不对？请拖动选中计数，或先选第一个，再选最后一个。
the-pasted-text = 粘贴的文本
your-choice = 这是你的选择。
matrix-meant = 要使用的矩阵
the-columns = 所用的列
nothing-to-check = 没有可供核对的合计
does-not-add-up = ⚠ 有些合计或比率不符
adds-up = ✓ 核对结果相符
also = 其他说明
rows-are = 文本中的行表示
axes-menu = 行与列
show-in-rows = 在行中显示“{ $axis }”
show-in-rows-help = 表格会被转置，结果不变。
rows-are-really = 我的行其实是“{ $axis }”
offer-backwards = 只有比率？反推
give-costs = 为每个单元格设定成本
tap-to-rename = “{ $name }”：轻点即可重命名。用它的 ⋮ 按钮可以插入、移动或删除类别。
tap-a-cell = 轻点单元格，查看其中数字的含义。
tap-to-type = 轻点任一计数或名称即可修改。
cell-right = 正确
cell-missed = 漏掉
cell-wrong = 错误
legend-false-alarm = “{ $class }”的{ false-alarm }
legend-miss = 漏掉的“{ $class }”
legend-other-error = 其他类别之间的错误
positive-is = 正类是
no-checks = 文本中没有找到与这些计数对应的合计或比率。
stays-until-chosen = 在你做出选择之前，你的矩阵保持不变。
none-is-right =
    { $readings ->
        [1] 不对？
       *[other] 都不对？
    }
say-each-column = 说明每一列是什么
say-each-number = 说明每个数是什么
point-at-the-counts = 选中计数
show-the-question = 显示问题
preview-samples = { $samples } 个样本，{ accuracy } { $accuracy }
preview-accuracy = { Accuracy } { $accuracy }
preview-rates = “{ $name }”：{ precision } { $precision }，{ recall } { $recall }
preview-corner = { $classes } 个类别中的前 { $shown } 个
preview-compared = 这是要比较的 { $matrices } 个矩阵之一。
what-each-column = 每一列是什么？
roles-help = 请为每一列选择用途。可以有多列预测，每个模型一列。
role-ignore = 忽略
role-score = 得分
role-class-score = “{ $name }”的得分
role-weight = 计数或权重
role-group = 分组
role-run = 模型、数据集划分或轮次
roles-need-actual = 请选择包含真实类别的那一列。
roles-need-predicted = 请选择一列预测或得分。
roles-need-one-score = 请为每一列得分都指明类别，或者都不指明。
columns-shown = 共 { $columns } 列，显示其中 { $shown } 列。
question-follows = 接下来还有一个问题。
use-these = 按此读取
what-each-number = 每个数是什么？
number-roles-help = 点一个数，说明它是什么。无关的数不用管。
what-is-number = { $number } 是什么？
only-start-shown = 只显示文本的开头。
role-not-used = 不使用
roles-clash = 这些数互相矛盾。
nothing-follows-yet = 根据这些数，目前还算不出其他值。
show-the-steps = 显示步骤

## What the reader says of a text

axes-were-assumed = 粘贴的文本没有说明哪条轴是{ actual-axis }，所以目前的方向是假定的。
ask-confirm = 这是你的矩阵吗？
answer-confirm = 是的，使用这个矩阵。
change-answer = 更改
ask-which-reading = 哪种读法是对的？
ask-axes = 哪条轴是{ actual-classes }？
answer-rows-actual = 文本中的行是{ actual-classes }。
answer-rows-predicted = 文本中的列是{ actual-classes }。
answer-keys-actual = 外层的键是{ actual-classes }。
answer-keys-predicted = 内层的键是{ actual-classes }。
outer-keys-unclear = pandas 把列写在外层，其他工具则把行写在外层。
medical-axes-unclear = 没有标题说明是哪条轴，而医学表格两种排法都有。
titles-lost = 不清楚哪个标题属于行。
ask-thousands = { $cited }是什么数？
read-as-thousands = { $cited }按带千位分隔符的整数读取。
read-as-decimal = { $cited }按小数读取。
read-as-two-numbers = { $cited }按两个数读取，第二个是计数。
read-it-as-decimal = 按小数读取
read-it-as-thousands = 按整数读取
ask-totals = 最后一行和最后一列是合计吗？
answer-last-is-class = 最后一行和最后一列是一个类别。
ask-percentages = 这些是计数还是百分比？
are-counts-of-100 = 这些数按计数读取，尽管每行或每列之和都是 100。
are-row-percentages = 这些数按占各{ actual }类别的百分比读取。
are-column-percentages = 这些数按占各{ predicted }类别的百分比读取。
read-as-percentages = 按百分比读取
read-as-counts = 按计数读取
ask-matching = 哪些名称指同一个类别？
answer-as-written = 每个名称各是一个类别。
and-so-on = 其他名称也按同样的方式对应。
ask-one-class = { $first }和{ $second }是同一个类别吗？
spellings-joined =
    { $second }计入{ $first }{ $others ->
        [0] 。
       *[other] ，其他写法也已合并。
    }
spellings-apart = { $first }和{ $second }算作不同的类别。
keep-apart = 分开计数
ask-is-class = { $name }是一个类别吗？
counted-as-class = { $name }算作一个类别。
count-as-class = 算作一个类别
mark-left-out = 已略去标为{ $name }的样本。
answer-missing-value = { $name }是缺失值。
combinations-are-classes = 每种组合（如{ $name }）算作一个类别。
ask-no-prediction = 没有预测的数据行该怎么算？
first-on-line = 第一个没有预测的数据行在第 { $line } 行。
answer-leave-out-unpredicted = 略去 { $rows } 个没有预测的数据行。
answer-count-unpredicted = { $rows } 个没有预测的数据行算作错误。
ask-is-sample = 第 { $line } 行是样本吗？
labels-nowhere-else = 第 { $line } 行的标签在其他行都没有出现。
answer-not-samples = { $rows } 行作为表头或合计略去。
answer-all-samples = 每一行都计入。
total-row-left-out = 最后一行是合计，已略去。
total-rows-left-out = 含{ $name }的行是合计，已略去。
ask-count = 哪个数是 { $outcome }？
answer-count = { $outcome } 是 { $number }。
ask-truth-column = 哪一列是{ actual-classes }？
ask-predicted-column = 哪一列是预测？
ask-lists = 要统计哪些列表？
answer-lists = 使用{ $names }。这些列表到第 { $line } 行结束。
answer-truth-column = { $actual }是{ actual-classes }，{ $predicted }是预测。
ask-score-column = 要用哪一列得分？
answer-score-column = 得分取自{ $column }。
ask-weight = { $column }表示每行代表多少个样本吗？
answer-weight = 每行代表的样本数由{ $column }给出。
answer-no-weight = 每行是一个样本。
ask-runs = { $column }是否表示每一行属于哪个模型、数据集划分或训练轮次？
answer-runs = { $column }的每个取值各有一个矩阵。
answer-one-run = 所有行合在一起计数。
ask-sections = 这些行分为 { $parts } 个部分。它们是不同的模型、数据集划分或轮次吗？
truths-repeat = 前 { $rows } 行的实际类别按相同顺序再次出现。
answer-sections = 每个部分各有一个矩阵。
numbered-section = 第 { $number } 部分
one-of-runs = 这些行包含 { $runs } 组独立的结果，最先显示的是{ $name }。
too-many-runs = 这些行包含的独立结果超过 { $most } 组，这是类别如此之多时的上限。
too-many-groups = { $column }的取值超过 { $most } 个，太多了，无法按组比较。
groups-not-used = { $column }中的各组已相加。每一行都带有计数时，无法比较各组。
last-matrices-kept = 只能选择或比较最后 { $most } 个。
suspect-truth-column = 没有标题说明{ $column }是{ actual-classes }，而且它很少与预测一致。
suspect-truth-from-scores = 这些标签完全可以由得分算出，因此它们可能是预测，而不是{ actual-classes }。
suspect-all-correct = 所有预测都正确，而且还有其他列没有用到。所用的列可能选错了。
suspect-nothing-correct = 没有一个预测是正确的。
suspect-many-classes = 类别几乎和样本一样多。
suspect-fractions = 这些数带小数，但加起来不像比例。
suspect-name = { $name }不像类别名称。
suspect-zeros = 多数单元格在文本中没有，已用 0 填充。
suspect-lost-lines = 文本已失去行列结构，因此计数是按先后顺序填入矩阵的。
suspect-first-line = 第一行被读作类别名称，但它也可能是缺了一个计数的一行。
suspect-row-above = 表格上方的一行也以数字结尾，但没有计入。
third-label = { $name }是第三种标签。
no-truth-column = 这个列表有预测，却没有真实类别的列。
table-of-rates = 这是一张比率表，其中没有计数。请粘贴混淆矩阵本身。
table-of-costs = 这是代价表或距离表，不是计数表。
table-of-correlations = 这是相关系数表，不是计数表。
table-of-outcomes = 这里每一行是一个类别的 TP、FP、TN、FN 和样本数。请粘贴混淆矩阵本身。
list-and-more = { $list }，另有 { $more } 个
truncated = 部分数据在输出时被省略了（…）。请用 .tolist() 或 .to_csv() 完整输出。
report-only = 这是一份指标报告，其中没有计数。请粘贴混淆矩阵本身。
text-too-large = 文本超过了 64 MB 的上限。
utf-16 = 这段文本是以 UTF-16 保存的。请另存为 UTF-8，或复制后粘贴。
not-text = 这不是文本。工作簿、Parquet 和 NumPy 文件可以作为文件打开。其他内容请复制表格后粘贴。
from-sheet = 来自工作表
read-as-tokens = 列表中的每个标签算一个样本，因此这些数字按词元计算，而不是按完整实体计算。
count-as-sets = 把每个列表当作一组标签
lists-are-sets = 每个列表是一个样本的标签集合。
count-tokens = 逐个计数标签
unequal-tags = 这个句子的两个标签列表长度不同：实际 { $actual } 个，预测 { $predicted } 个。
notebook-no-matrix = 这个 notebook 的输出中没有混淆矩阵。请运行一个打印矩阵的单元格，然后重新保存 notebook。
notebook-only-pictures = 这个笔记本没有以文本形式输出混淆矩阵，但其中有一张图片可能是。
columns-left-out = 这些列含有图片、长列表或其他无法显示的数据，没有读取：{ $columns }。
cell-not-calculated = 单元格 { $place } 中的公式从未计算过。请用电子表格程序打开该文件并保存一次，再在这里打开。
cell-is-error = 单元格 { $place } 中是错误 { $error }，而不是数字。
cell-is-merged = 单元格 { $place } 与上方的单元格合并，因此没有自己的计数。请取消合并，并为每一行填写计数。
ask-hidden-rows = 这个工作表中有些行被筛选掉或隐藏了。要把它们计入吗？
answer-visible-rows = 不计入 { $rows } 个隐藏的行。
answer-all-rows = 计入所有行，包括隐藏的行。
hidden-sheet = { $name }（隐藏）
part-missing = 读取此类文件需要应用所在目录中的 { $file }，但未能加载它。请把数据另存为 CSV，或粘贴其中的单元格。
file-encrypted = 这个文件已加密。请另存一份没有密码的副本。
file-codec = 这里无法读取此 Parquet 文件的压缩方式。请改用 Snappy、LZ4、Brotli、zstd、gzip，或不压缩。
file-too-large = 此文件太大。上限为：解压后 { $unpacked } MB，{ $cells } 个单元格，转为文本后 { $text } MB。
file-damaged = 这个文件已损坏或不完整。
file-one-list = 这个文件里没有矩阵，也没有两个等长的列表。请把实际类别和预测一起保存，例如 np.savez("results", y_true=…, y_pred=…)。
file-pickled = 这个 NumPy 数组含有 Python 对象，只有 Python 能读取。请先用 astype(str) 或 astype(int) 转换后再保存。
file-other-zip = 这是 zip 压缩包或文档，不是工作簿。请解压后打开含有数据的文件，或复制表格后粘贴。
file-empty = 这个文件里没有任何数值。
text-empty = 文本为空，没有可读取的内容。
too-deep = 括号嵌套超过了 8 层的上限。
unclosed = 从这里开始的括号没有闭合。请把文本完整复制到末尾。
read-fractional = 已读取 { $classes } 个类别，计数含有小数。
read-shares = 已读取 { $classes } 个类别的比例。
read-counts = 已读取 { $classes } 个类别、{ $samples } 个样本。
two-readings = 这些数字可以按两种方式排成表格。
unclear-columns = 无法确定该用以下哪些列：{ $columns }。请只保留名为“实际”和“预测”的两列，如有“数量”列也可保留。
one-class = 只有一个类别。混淆矩阵至少要有两个类别才有用。
letters-lost = 有字符丢失（�），不同的类别可能已被并为一类。请直接打开文件，并选择它的编码。
counts-agree = 计数与以下内容一致：{ $list }。
cells-are-shares = 单元格是比例，所以样本数未知。
positive-stated = { $name }是正类。{ $why }
positive-guessed = 暂以{ $name }为正类。
perhaps-cut-off = { $name }只有列，没有行。表格的末尾是不是缺了？
why-yes = 这个类别在两条轴上都表示“是”。
only-actual = { Never-predicted }：{ $actual }。
only-predicted =
    { $vocabulary ->
        [map] 只见于地图，不见于参考数据：{ $predicted }。
        [medical] 只见于检测结果，不见于金标准结果：{ $predicted }。
       *[ml] 只见于预测，不见于实际：{ $predicted }。
    }
unmatched-names =
    { $vocabulary ->
        [map] 请检查名称的写法。只见于参考数据：{ $actual }。只见于地图：{ $predicted }。
        [medical] 请检查名称的写法。只见于金标准结果：{ $actual }。只见于检测结果：{ $predicted }。
       *[ml] 请检查名称的写法。只见于实际：{ $actual }。只见于预测：{ $predicted }。
    }
too-many-labels = { $column }中的类别超过了 { $most } 个的上限。这一列是不是编号？
multi-label = { $name }是一个单元格里的多个标签。一个混淆矩阵要求每个样本只有一个标签。
unequal-lists = 各列表的长度不同：一个有 { $values } 个值，另一个更多。
ragged-cells = 这一行有 { $has } 个单元格，但应有 { $needs } 个。
missing-labels = 已略去 { $rows } 个含缺失值的数据行，最早的在第 { $line } 行。
text-left-out = 已略去从第 { $line } 行起的文本。
columns-stated = { $actual }是{ actual-axis }，{ $predicted }是{ predicted-axis }。
first-labels-assumed = 假定第一组标签是{ actual-classes }。
Numbered-column = 第 { $number } 列
numbered-column = 第 { $number } 列
count-not-a-number = { $text }（{ $place }）不是数字。
scores-need-two = 要使用{ $scores }这样的得分，{ $column }中必须恰好有两个类别。请改为粘贴标签。
scores-not-used = 数据行带有计数，因此未使用{ $column }中的得分。
missing-scores = 有 { $rows } 行在{ $column }中的得分缺失或为无穷大，曲线不计入这些行，最早的在第 { $line } 行。
no-labelled-row =
    { $vocabulary ->
        [map] 没有一行同时具有参考标签和地图标签。
        [medical] 没有一行同时具有金标准结果和检测结果。
       *[ml] 没有一行同时具有实际标签和预测标签。
    }
holds-measurements = { $column }中的值是测量值，而不是类别。
holds-ids = { $column }中每一行的值都不同，所以这些值是编号，而不是类别。
no-common-labels =
    { $vocabulary ->
        [map] 参考类别（{ $actual }）与地图类别（{ $predicted }）
        [medical] 金标准结果（{ $actual }）与检测结果（{ $predicted }）
       *[ml] 实际类别（{ $actual }）与预测类别（{ $predicted }）
    }没有相同的名称。请让每个类别在两者中使用同一个名称。
label-taken-as = { Predicted }中的{ $name }被视为{ $other }。
other-matrix = 显示的矩阵是根据标签统计的。文本中还有一个计数不同的矩阵。
count-column = 计数取自{ $column }。
weighted-scores = 得分不能与计数列一起使用。请让每个样本单独占一行。
splits-together = 有些行标为训练集，另一些标为测试集。这里把它们合在一起计数。若要分开，请只粘贴其中一类。
score-counts-as = 得分达到或超过 { $threshold } 即算作{ $name }。
why-scores = 假定高分代表这一类。
why-ranks = 假定排名靠前的结果代表这一类。
ranks-count-as = 前 { $ranks } 名的结果算作预测为{ $name }。
list-taken-as-whole = 假定列表包含了所有属于{ $name }的结果。
ask-unranked = 第 { $line } 行提到了在列表中没有排名的结果。要把它们计入吗？
answer-not-retrieved = 要。它们没有被检索到。
answer-only-listed = 不要。只计有排名的结果。
score-is-infinite = 得分{ $text }（{ $place }）是无穷大。请改成比其他得分都大或都小的数。
scores-of-one-class = 所有样本的实际类别都是{ $name }。阈值和曲线需要两个类别的样本。
numbered-model = 模型 { $number }
empty-count = 有 { $rows } 行的{ $column }为空，按 0 计。
last-matrix = 文本中有 { $found } 个矩阵，这是最后一个。
last-table = 文本中有 { $found } 个矩阵，这是最后一张表。
found-table = { $classes } 个类别，总数 { $total }
found-titled = 第 { $line } 行，{ $title }：{ $content }
found-untitled = 第 { $line } 行：{ $content }
found-labels = 标签数据行
found-unreadable = 无法读取
no-matrix = 没有找到矩阵或标签列表。请粘贴一张计数表、两列标签，或 TP、FP、FN 和 TN。
keys-assumed = 假定外层的键是{ actual-classes }。
rows-assumed = 假定各行是{ actual-classes }。
rows-actual-fits = 文本中的行是{ actual-axis }：只有这样，{ $sign }才与计数相符。
rows-actual = 根据{ $sign }判断，文本中的行是{ actual-axis }。
rows-predicted-fits = 文本中的行是{ predicted-axis }：只有这样，{ $sign }才与计数相符。
rows-predicted = 根据{ $sign }判断，文本中的行是{ predicted-axis }。
placed-by-name = 各计数已按名称放到相应位置。
axes-unclear = 文本对两轴的说法前后不一：见{ $sign }。
axes-conflict = 对于两条轴各表示什么，{ $sign }与{ $other }的说法不一致。
why-named = 文本中指明了这一点。
why-key = 图例把 TP 标在这个类别的单元格中。
check-report = 分类报告
other-report = 这些计数旁边的报告与计数不符，即使交换两轴也是如此。
check-copy = 另一份副本
check-scaled-copy = 一份按比例缩放的副本
check-outcomes = 列出的 TP、FP 和 FN
why-listed = 文本中的 TP 正是这个类别的单元格。
check-printed-rates = 文本给出的 { $rates } 个比率
check-accuracy = 文本给出的{ accuracy }
other-accuracy = 文本给出的{ accuracy }是 { $printed }，但由这些计数算出的是 { $counted }。
check-supports = 各类的支持度
why-rates = 文本给出的比率是针对这个类别的。
why-label = 这个矩阵对应的正是该标签。
read-as-labels = 每一行按一个样本读取，它可以同时具有 { $labels } 种标签中的多种。
labels-of-one-model = 这里无法比较为每个样本给出多个标签的模型，因此只统计了{ $column }。要选择其他列，请打开“{ how-it-was-read }”。
count-combinations = 把每种组合算作一个类别
split-labels = 拆分标签
read-as-stack = 这 { $labels } 个矩阵被视为每个标签各一个，采用 scikit-learn 的顺序：TN、FP、FN、TP。
too-many-tags = 多标签数据行总共最多可有 { $most } 种标签、{ $sets } 种组合。
likeliest-class = 得分最高的类别
took-likeliest =
    每一行都预测为 { $columns } 个类别中得分最高的那一类。{ $ties ->
        [0] {""}
       *[other] 有 { $ties } 行得分并列，取了最靠前的一列。
    }
stack-of-matrices = 这是多个矩阵（例如每个标签一个），而不是一个混淆矩阵。请粘贴其中一个。
code-transposes = 代码对矩阵做了转置，所以每个内层列表是一列。
names-differ-and-more = 行{ $row }与列{ $column }被视为同一类别，其余按顺序类推。
names-differ = 行{ $row }与列{ $column }被视为同一类别。
unnamed-rectangle = 这些计数有 { $height } 行、{ $width } 列，又没有名称可用来对应。
no-common-names = 各行（{ $rows }）与各列（{ $columns }）没有相同的名称。请让每个类别在行和列中使用同一个名称。
taken-as = { $name }被视为{ $other }。
matched-by-word = 已按名称中共有的词把列与行对应起来。
matched-by-position = 已按位置把列与行对应起来。
truth-unclear = 文本没有说明{ $row }和{ $column }哪个是{ actual-classes }。
repeated-name = 有两行或两列都叫{ $name }。
count-negative = { $text }（{ $place }）是负数，而计数不能为负。
count-other-mark = { $text }（{ $place }）所用的小数点符号与其他单元格不同。
scaled-count = { $cited }没有完全用数字写出。请写出完整的计数，例如 20000。
cut-off = { $text }似乎被截断了。请把文本完整复制到末尾。
empty-cells = 没有数字的单元格按 0 读取。
ragged-row = 第 { $row } 行有 { $has } 个数字，但应有 { $needed } 个。
row-and-column = 行 { $row }，列 { $column }
nameless-row = 这一行有计数，但没有名称。
nameless-column = 这一行有一个计数位于没有名称的列中。
numbers-left-out =
    { $others ->
        [0] { $first }
       *[other] { $first }和另外 { $others } 个数字
    }紧挨着计数，已被略去。
why-marked = 它的单元格被标为{ true-positive }。
shares-left-out = 已略去计数下方的比例。
check-totals = { $totals } 个合计
check-rates = { $rates } 个比率
last-row-is-total = 最后一行是其他各行之和，已略去。
last-column-is-total = 最后一列是其他各列之和，已略去。
last-lines-are-totals = 最后一行和最后一列是其他行列之和，已略去。
wrong-row-total = 行 { $name } 的合计是 { $total }，但各单元格之和是 { $sum }。
wrong-column-total = 列 { $name } 的合计是 { $total }，但各单元格之和是 { $sum }。
nameless-row-left-out = 已略去没有名称的行。
nameless-column-left-out = 已略去没有名称的列。
row-left-out = 已略去{ $name }这一行。
column-left-out = 已略去{ $name }这一列。
total-as-class = { $name }被读作一个类别，因为它不等于其他各类之和。
rows-among-text = 这些标签数据行夹在一段长文本的其他输出之间。请单独粘贴它们。
names-do-not-fit = 计数有 { $size } 行或列，名称却有 { $names } 个。
newer-export = 这份导出内容的格式版本是 { $version }，而当前的 Unconfuse 读取的是版本 1。请用更新的 Unconfuse 打开。
areas-left-out = 已略去面积：每个类别都需要一个非负数或 null。
pointed-rectangle = 这里有 { $rows } 行，每行 { $numbers } 个数字。混淆矩阵的行数和列数必须相等。
pointed-numbers = 这里有 { $numbers } 个数字。混淆矩阵中计数的个数应是 4、9、16 这样的平方数。
empty-lists = 列表中没有标签。
title-unplaced = { $title }可能是行的标题，也可能是列的标题。
repeated-count = { $outcome } 有不止一个数字。请只给出一组计数。
count-from-total = 未给出 { $outcome }。它等于总数 { $total } 减去其他三个计数，即 { $rest }。
other-total = 各计数之和是 { $sum }，但文本给出的总数是 { $total }。该总数未被采用。
missing-count = 缺少 { $outcome }。请给出 TP、FP 和 FN；如果知道 TN，也请一并给出。
why-outcomes = TP、FP 和 FN 是针对这个类别统计的。
rounded-for-display = 这些数字在显示时经过了缩放和舍入。请用 mat2str 完整输出。
comments-do-not-fit = 注释中写的行数和列数，与计数的行数和列数不同。
panels-missing = 这张表缺少一些部分。请复制整张表。

## Refused entries and matrices

on-line = 第 { $line } 行：{ $cause }
verbatim = { $text }
not-square =
    { $size ->
        [1] 一个类别需要一行，其中有一个计数。
       *[other] { $size } 个类别需要 { $size } 行，每行 { $size } 个计数。
    }
in-cell = 第 { $row } 行第 { $column } 列：{ $cause }
too-many-classes = 类别超过了 { $most } 个的上限。
name-too-long = 类别名称最多 { $most } 个字符，所有名称合计最多一百万个字符。
total-too-large = 计数之和超过了 2^53，再大就无法确切计数了。
no-classes = 矩阵至少需要一个类别。
empty-name = 类别需要有名称。
duplicate-name = 已经有一个名为“{ $name }”的类别。
count-not-finite = 计数必须是有限的数。
negative-count = 计数不能为负。
divides-by-zero = 除数为零，算不出值。
count-too-large = 计数最大为 2^53。
negative-area = 面积不能为负。
area-too-large = 面积最大为 2^53。
not-a-number = 这不是数字。
unfinished = 算式还没写完。
ambiguous-marks = 它有两种读法。整数请写成 { $whole }，小数请写成 { $fraction }。
several-numbers = 这可能是好几个数字。请写成 1234 或 12.5 这样的形式。
thousands-or-decimals = { $cell } 中的分隔符可能是千位分隔符，也可能是小数点。请去掉千位分隔符后再复制单元格。
unchanged = { $cause }你的矩阵没有改动。
paste-in-lesson = 教程使用自带的矩阵。请先退出教程，再粘贴你的矩阵。
takes-one-number = 此框只能填一个数字，但粘贴了多个。
areas-do-not-fit = 你粘贴了 { $areas } 个面积，但从这个框起，剩下的框没有这么多。
cells-do-not-fit = 从选中的单元格开始，放不下这 { $height } × { $width } 个单元格。请添加类别，或从更靠上、更靠左的位置开始。
how-to-replace = 要替换整个矩阵，请粘贴到第一个单元格。
looks-like-a-date = 这看起来像日期。
entry-not-used = { $cause }结果中没有采用“{ $text }”。
bad-cost = 成本必须介于十亿分之一和十亿之间。

## Share

way-link = 链接
way-frame = Iframe
way-jupyter = Jupyter
way-element = 元素
way-file = 文件
copy-link = 复制链接
frame-snippet = Iframe 代码片段
copy-frame = 复制 iframe 代码片段
element-snippet = 元素代码片段
copy-element = 复制元素代码片段
share-or-embed = 分享或嵌入
parts-to-show = 要显示的部分
open-tab = 打开的选项卡
for-students = 面向学生
qr-is-private = 只有这台电脑能打开这个链接。请先把 Unconfuse 放到网站上，手机才能访问。
qr-too-long = 这个链接太长，放不进二维码。请改放到课程页面上。
qr-too-fine = 这个链接较长，所以二维码的方格很小，在教室后排可能扫不出来。
preset-explore = 探索
preset-quiz = 测验
preset-lecture = 讲课
preset-explore-help = 读者可以修改计数，看看会发生什么。
preset-quiz-help = 学生先算出每个值，然后才会显示。
preset-lecture-help = 适合投影的大字号，不显示编辑控件。
more-options = 更多选项
teach-page = 放进我的页面
teach-lecture-help = 用大字号展示 Unconfuse。用方向键或翻页笔逐个讲解准备好的问题。你自己的矩阵保持不变。
teach-homework-help = 每名学生得到各自的数字，做完后得到一个要提交的代码。把代码粘贴到这里即可得到成绩，不需要课程平台。
start-class = 开始 15 分钟课程
present-own = 演示我的矩阵
gallery-own = 我自己的矩阵
gallery-examples = 示例
gallery-activities = 活动
gallery-chapters = 章节
gallery-try = 试一试读者将看到的样子
read-only = 只读
as-quiz = 测验：让学生算出各值
scores-stay = 矩阵会一并分享，但不包含你粘贴的数据行及其得分。
others-stay = 参与比较的其他矩阵太大，无法一并分享。请改为导出比较结果。
areas-stay = 面积未包含在内，因为这个矩阵连同它原来的各类别太大，链接存不下。JSON 导出会保留面积。
rows-stay = 矩阵会一并分享，但不包含你粘贴的数据行。
told-of-axes = 打开它的人会看到提示：两轴的方向是假定的。
download-file = 下载为单个文件
app-is-private = 此应用运行在你自己的电脑上，别人打不开这个链接。请改为把文件发给他们。
too-large-for-link = 矩阵太大，链接或代码片段存不下。请改为把它下载为文件。
file-help = 一个包含本应用和此矩阵的 HTML 文件。无需联网即可使用，可以直接发送，也可以上传到课程平台。
link-help = 矩阵就存在链接的 # 之后，所以任何服务器都看不到它。
frame-help = 适用于 Canvas、Moodle 等不允许脚本的网站。请粘贴到页面的 HTML 视图中。
script-beside = 请把 unconfuse.js 文件放在网页所在的目录中。
script-not-loaded = 无法获取 unconfuse.js 文件，因此没有保存任何内容。请检查网络连接后重试。
download-script = 下载 { $file }
language-beside = 请把 { $file } 也放在那里，否则计算器将显示为英文。
element-help = 适用于你自己的 HTML、Quarto 或 reveal.js。高度随内容自动调整。
jupyter-snippet = 用于 notebook 的 Python 代码
copy-jupyter = 复制 Python 代码
jupyter-help = 请在 notebook 的单元格中运行它。notebook 的快捷键不会干扰矩阵。
script-beside-notebook = 请把 unconfuse.js 文件放在 notebook 所在的目录中。
resizer-offer = 让框架高度随内容调整
resizer = 高度调整脚本
copy-resizer = 复制高度调整脚本
resizer-help = 如果网站允许脚本，请把这几行放在页面中框架的上方，放一次即可。Canvas 不需要。
frame-height = 高度（像素）
as-on-phone = 按手机宽度显示
caption-title = 标题
caption-story = 背景说明，显示在矩阵上方

## Exports

export-matrix = 矩阵
export-summary = 各类别的{ Precision }、{ recall }和 F1
export-statistics = 全部指标
format-tsv = 电子表格
format-csv = CSV
format-md = Markdown
format-tex = LaTeX
latex-needs-font = 其中有些文字需要使用 XeLaTeX 或 LuaLaTeX，以及包含这些文字的字体。
format-json = JSON
heading-note = 备注
heading-f-beta = F-beta（beta = { $beta }）
heading-by-area = { $title }（面积加权）
heading-unweighted = { $title }（未加权）
heading-method = 区间算法
heading-share = n/N
heading-interval = { $level } CI
heading-statistic = 指标
heading-value = 值
heading-low = 下限（{ $level }）
heading-high = 上限（{ $level }）
export = 导出
what-to-export = 导出内容
export-format = 格式
copy = 复制
download = 下载
print-a-report = 打印报告
copy-picture = 如果没有保存任何文件，说明此页面禁止下载。请改为复制这张图片：
download-blocked = 如果没有保存任何文件，说明此页面禁止下载。请改为把文本复制到文件中：
copy-blocked = 此页面禁止复制。请选中文本后手动复制：
copied = 已复制。
downloaded = 已交给浏览器下载。
no-png = 浏览器无法生成 PNG。请改为保存 SVG。
text-to-copy = 要复制的文本
chart-to-copy = 要复制的图表

## The write-up

export-comparison-content = 比较结果
export-write-up = 论文用结果表述
format-rich = 富文本，用于文字处理软件
write-up-field = 领域
write-up-offer = 在写论文？
see-write-up = 生成一句表述和一张表
write-up-assumes-axes = 尚未确认哪条轴是实际类别。引用前请先核实。
quoted-value = { $value }（{ $level } CI：{ $range }）
quoted-share = { $value }（{ $hits }/{ $trials }；{ $level } CI：{ $range }）
among-samples =
    在 { $total } { $vocabulary ->
        [medical] 例受试者
       *[ml] 个样本
    }中
among-unweighted = 在 { $total } 个样本中（未按面积加权）
among-stratified = 基于分层抽取的 { $total } 个样本，按图上面积加权后
among-weighted = 按图上面积加权后
among-unknown = 在此矩阵中
write-up-medical = { $among }，诊断“{ $name }”的灵敏度为 { $sensitivity }，特异度为 { $specificity }，阳性预测值为 { $ppv }，阴性预测值为 { $npv }。
write-up-medical-unnamed = { $among }，灵敏度为 { $sensitivity }，特异度为 { $specificity }，阳性预测值为 { $ppv }，阴性预测值为 { $npv }。
write-up-map = { $among }，总体精度为 { $accuracy }；“{ $name }”的用户精度为 { $precision }，生产者精度为 { $recall }。
write-up-map-by-area = { $among }，总体精度为 { $accuracy }；“{ $name }”的用户精度为 { $precision }，生产者精度为 { $recall }，估计面积为 { $area }。
write-up-pair = { $among }，准确率为 { $accuracy }；“{ $name }”的精确率为 { $precision }，召回率为 { $recall }，F1 为 { $f1 }。
write-up-pair-unnamed = { $among }，准确率为 { $accuracy }，精确率为 { $precision }，召回率为 { $recall }，F1 为 { $f1 }。
write-up-classes = { $among }，准确率为 { $accuracy }，宏平均 F1 为 { $f1 }，Cohen’s Kappa 系数为 { $kappa }。
write-up-ordered = { $among }，二次加权 Kappa 为 { $kappa }，相差一级以内的比例为 { $near }，准确率为 { $accuracy }，宏平均 F1 为 { $f1 }。
all-but = 非“{ $name }”
caption-two-by-two = 检测结果与金标准对照（以“{ $name }”为阳性）
caption-diagnostic = 对“{ $name }”的诊断效能
caption-two-by-two-unnamed = 检测结果与金标准对照
caption-diagnostic-unnamed = 诊断效能
the-class-called = 类别 { $name }
caption-error = 误差矩阵
caption-error-counts = 误差矩阵（样本数）
caption-error-shares = 误差矩阵（估计面积比例）
simple-random-assumed = 假定样本为简单随机样本。

## Faults in links and attributes

element-unreadable = 无法读取此混淆矩阵。{ $cause }
value-too-long = { $name } 的值超过了 { $most } 个字符，已被忽略。
bad-value = “{ $value }”不是 { $name } 的有效值，已被忽略。
scores-omitted = 此矩阵原本带有得分，但链接无法保存得分。要使用“{ view-threshold }”，请重新粘贴得分。
rows-omitted = 这个矩阵由粘贴的数据行统计而来，刷新后数据行不会保留。要查看数据行及其分组，请重新粘贴。
other-areas-omitted = 刷新后，只有参与比较的矩阵会保留面积。
link-damaged = 此链接已损坏，因此改为显示示例。{ $cause }
in-this-link = 此链接有误。{ $cause }
link-ragged =
    { $rows ->
        [1] 链接中有 1 行，这一行应有 1 个计数。
       *[other] 链接中有 { $rows } 行，所以第 { $row } 行也应有这么多个计数。
    }
link-omitted = 矩阵太大，链接存不下，因此改为显示示例。请重新粘贴矩阵。
link-omitted-in-file = 修改后的矩阵太大，链接存不下，因此改为显示文件自带的矩阵。
link-in-file = 它的矩阵保存在复制出此链接的那个文件中。
link-no-counts = 链接中有类别名称，但没有计数。
link-bad-count = “{ $text }”不是计数。
unknown-example = 没有名为“{ $id }”的示例。
link-newer = 链接的格式是“{ $version }”，而当前版本读取的是格式 1。
link-cut-off = 链接的压缩部分被截断或改动过。
link-too-large = 链接解压后超过了 64 MB 的上限。
link-too-many-keys = 链接中的键超过了 10,000 个的上限。
link-long-value = 链接中有一个值超过了 100,000 个字符的上限。
link-long-count = 链接中有一个计数超过了 400 位的上限。

## Said without the WebAssembly

glue-title = Unconfuse：混淆矩阵计算器
glue-description = 粘贴混淆矩阵，即可查看它的精确率、召回率和准确率，并附有讲解。
glue-no-script = Unconfuse 的所有计算都在你的浏览器中完成，因此需要 JavaScript。
glue-blocked = Unconfuse 无法启动，因为此浏览器或页面禁用了 WebAssembly。内容安全策略（CSP）需要包含 'wasm-unsafe-eval'。
glue-in-address = 你的矩阵仍保存在此页面的链接中，没有丢失。
glue-app-stopped = Unconfuse 已停止运行。刷新页面即可继续使用你的矩阵。
glue-element-stopped = 此计算器已停止运行。请刷新页面以重新启动。
glue-not-loaded = Unconfuse 的部分内容未能加载。请检查网络连接后刷新页面。
glue-more-below = 下方还有内容
glue-starting = Unconfuse 仍在加载。你现在就可以粘贴矩阵。
glue-not-ready = 请先 await Unconfuse.ready。
