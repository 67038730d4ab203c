//! The words that tools and people use for axes, margins and outcomes. Each list is parted by commas.

use crate::matrix::Outcome;

const ACTUAL: &str = "actual,actuals,actually,act,true,truth,truths,groundtruth,gt,gold,reference,references,ref,\
    observed,obs,real,reality,target,targets,expected,ytrue,ytest,disease,condition,\
    tatsächlich,wahr,referenz,réel,réelle,vrai,référence,verdadero,referencia,reale,真实,真实值,实际,实际值";
const PREDICTED: &str = "predicted,prediction,predictions,predict,pred,preds,ypred,yhat,hat,classified,classification,\
    map,mapped,estimate,estimated,guess,guessed,output,outputs,produced,detected,forecast,fitted,assigned,inferred,\
    vorhergesagt,vorhersage,prédit,prédite,prédiction,predicho,predicción,previsto,predito,预测,预测值";
/// These tell only where the other axis or column has a word of its own.
const PERHAPS_ACTUAL: &str = "label,labels,class,y,outcome,annotation,human,diagnosis,field";
const PERHAPS_PREDICTED: &str = "test,model,result,response,system,classifier";
const SCORE: &str = "score,scores,prob,probs,proba,probability,probabilities,p,confidence,conf,logit,logits,risk";
const COUNT: &str = "count,counts,freq,frequency,n,len,sample weight,sample weights";
/// These go with an axis word and add nothing: "Predicted as", "True class".
const FILLER: &str = "class,label,labels,as,is,value,ground,y,standard";
const TOTAL: &str = "total,totals,sum,sums,all,σ,∑,overall,gesamt,summe,totaal,totale,somme,suma,合计,总计,合計";
const TOTAL_FILLER: &str = "row,rows,col,column,columns,grand,of,samples,pixels,points,count,n";
const BY_ACTUAL: &str = "recall,sensitivity,producer,producers,prod,pa,omission,tpr,fnr,support";
const BY_PREDICTED: &str = "precision,user,users,ua,commission,comission,ppv,fdr";
const OTHER_MARGIN: &str = "accuracy,acc,kappa,f1,fscore,iou,error,errors,err,rate,percent,percentage,correct,\
    specificity,npv,avg,average,mean";
const POSITIVE: &str = "1,+1,+,true,t,yes,y,positive,positives,pos,p,present,d,ja,oui,sí,si,positiv,positif,positivo,\
    spam,fraud,malignant,sick,ill,disease,diseased,abnormal,anomaly,detected,event";
const NEGATIVE: &str = "0,-1,-,−,false,f,no,n,negative,negatives,neg,absent,nein,non,negativ,négatif,negativo,\
    ham,benign,healthy,well,normal,other,rest,none";
/// A title or a name with an axis word is no longer than this, in bytes.
const LONGEST_TITLE: usize = 80;

/// Which side of the matrix something describes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Actual,
    Predicted,
}

impl Role {
    pub(super) fn other(self) -> Self {
        if self == Self::Actual { Self::Predicted } else { Self::Actual }
    }
}

/// A row or column beside the counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Margin {
    Total,
    /// A figure that is worked out along this kind of class, as recall is along an actual one.
    Along(Role),
    Other,
}

/// The words of a short text in lower case. `y_pred`, `yPred` and `Y pred` have the same.
pub(super) fn words(text: &str) -> Vec<String> {
    if text.len() > LONGEST_TITLE { Vec::new() } else { all_words(text) }
}

pub(super) fn all_words(text: &str) -> Vec<String> {
    let (mut words, mut previous) = (Vec::<String>::new(), ' ');
    for letter in text.chars().filter(|letter| !matches!(letter, '\'' | '’')) {
        if letter.is_alphanumeric() || letter == '∑' {
            let goes_on = previous.is_alphanumeric() && !(previous.is_ascii_lowercase() && letter.is_ascii_uppercase());
            match words.last_mut() {
                Some(word) if goes_on => word.extend(letter.to_lowercase()),
                _ => words.push(letter.to_lowercase().collect()),
            }
        }
        previous = letter;
    }
    words
}

pub(super) fn lowercase(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).collect()
}

pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b',').any(|known| known == word.as_bytes())
}

pub(super) fn any_in(list: &str, words: &[String]) -> bool {
    words.iter().any(|word| is_in(list, word))
}

fn either(actual: bool, predicted: bool) -> Option<Role> {
    (actual != predicted).then_some(if actual { Role::Actual } else { Role::Predicted })
}

pub(super) fn role(text: &str) -> Option<Role> {
    role_of(&words(text))
}

pub(super) fn role_of(words: &[String]) -> Option<Role> {
    let predicted = any_in(PREDICTED, words);
    // "Predicted condition" and "pred_target" are predictions: there the second word only names the variable.
    let names_variable = |word: &str| predicted && is_in("target,targets,disease,condition", word);
    let held_out = any_in("y,label,labels", words) && any_in("test,val,valid,train", words) && !predicted;
    either(held_out || words.iter().any(|word| is_in(ACTUAL, word) && !names_variable(word)), predicted)
}

pub(super) fn faint_role(text: &str) -> Option<Role> {
    let words = words(text);
    either(any_in(PERHAPS_ACTUAL, &words), any_in(PERHAPS_PREDICTED, &words))
}

pub(super) fn is_score(text: &str) -> bool {
    any_in(SCORE, &words(text))
}

pub(super) fn is_count(text: &str) -> bool {
    let words = words(text);
    is_in(COUNT, &words.join(" ")) || words.len() == 2 && words[0] == "count"
}

/// Parts "Predicted: cat" or "cat (actual)" into the axis that it names and the class.
pub(super) fn without_axis_word(name: &str) -> (Option<Role>, &str) {
    let is_joint = |letter: char| letter.is_whitespace() || "_:=.(".contains(letter);
    let is_affix =
        |word: &str| role(word).is_some() || is_in(FILLER, &lowercase(word)) || word.eq_ignore_ascii_case("test");
    let (mut rest, mut axis) = (name, None);
    while name.len() <= 4 * LONGEST_TITLE {
        let end = rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len());
        let after = rest[end..].trim_start_matches(is_joint);
        let after = after.strip_prefix("- ").unwrap_or(after).trim_start();
        // After "Actual", a word such as "Disease" or "True" is the class.
        if after.is_empty()
            || !is_affix(&rest[..end])
            || axis.is_some() && (role(&rest[..end]).is_some() || rest[..end].eq_ignore_ascii_case("test"))
        {
            break;
        }
        axis = axis.or(role(&rest[..end])).or(rest[..end].eq_ignore_ascii_case("test").then_some(Role::Predicted));
        rest = if rest[..rest.len() - after.len()].contains('(') { after.trim_end_matches(')') } else { after };
    }
    if axis.is_none()
        && let Some((before, last)) = rest.trim_end_matches(')').rsplit_once(is_joint)
        && let Some(role) = role(last).filter(|_| !is_in("disease,condition", &lowercase(last)))
        && !before.trim_end_matches(is_joint).is_empty()
    {
        return (Some(role), before.trim_end_matches(is_joint));
    }
    (axis, rest)
}

pub(super) fn margin(name: &str) -> Option<Margin> {
    let words = words(name);
    let starts = |first: &str, second: &str| words.len() > 1 && words[0] == first && words[1].starts_with(second);
    let pads_total = |word: &String| [TOTAL, TOTAL_FILLER, ACTUAL, PREDICTED].iter().any(|list| is_in(list, word));
    if any_in(TOTAL, &words) && words.iter().all(pads_total) {
        Some(Margin::Total)
    } else if any_in(BY_ACTUAL, &words) || starts("p", "acc") || starts("class", "err") {
        Some(Margin::Along(Role::Actual))
    } else if any_in(BY_PREDICTED, &words) || starts("u", "acc") {
        Some(Margin::Along(Role::Predicted))
    } else {
        (any_in(OTHER_MARGIN, &words) || name == "%").then_some(Margin::Other)
    }
}

/// Whether a class of this name could be taken for totals or a rate.
pub(crate) fn could_be_margin(name: &str) -> bool {
    margin(name).is_some()
}

/// Whether a margin's name is made of words that also name classes, as "No error" and "user" are.
pub(super) fn is_everyday(name: &str) -> bool {
    let everyday = "error,errors,user,users,producer,producers,support,correct,average,mean,rate,commission,pa,ua,prod";
    let words = words(name);
    !words.is_empty() && words.iter().all(|word| is_in(everyday, word) || margin(word).is_none())
}

/// Whether a class name means "yes" or "no", if it means either.
pub(super) fn polarity(name: &str) -> Option<bool> {
    let name = lowercase(name.trim());
    let negated = ["not ", "not_", "not-", "non-", "non ", "non_", "no ", "no_", "~", "!", "¬"];
    if is_in(NEGATIVE, &name) || negated.iter().any(|prefix| name.starts_with(prefix)) {
        return Some(false);
    }
    if is_in(POSITIVE, &name) {
        return Some(true);
    }
    let words = words(&name);
    let (yes, no) = (any_in("positive,present,yes", &words), any_in("negative,absent,no", &words));
    (yes != no).then_some(yes)
}

/// The outcome that the first of these words name, and how many words it takes.
pub(super) fn outcome(words: &[&str]) -> Option<(Outcome, usize)> {
    let (first, second) = (*words.first()?, words.get(1).copied().unwrap_or(""));
    let (positive, negative) = ("positive,positives,pos,p", "negative,negatives,neg,n");
    let two_words = |right: bool| match (is_in(positive, second), is_in(negative, second), right) {
        (true, _, true) => Some((Outcome::TruePositive, 2)),
        (true, _, false) => Some((Outcome::FalsePositive, 2)),
        (_, true, true) => Some((Outcome::TrueNegative, 2)),
        (_, true, false) => Some((Outcome::FalseNegative, 2)),
        _ => None,
    };
    match first {
        "tp" | "tps" | "truepositive" | "truepositives" | "hit" | "hits" => Some((Outcome::TruePositive, 1)),
        "fp" | "fps" | "falsepositive" | "falsepositives" => Some((Outcome::FalsePositive, 1)),
        "fn" | "fns" | "falsenegative" | "falsenegatives" | "miss" | "misses" => Some((Outcome::FalseNegative, 1)),
        "tn" | "tns" | "truenegative" | "truenegatives" => Some((Outcome::TrueNegative, 1)),
        "false" if second.starts_with("alarm") => Some((Outcome::FalsePositive, 2)),
        "correct" if second.starts_with("reject") => Some((Outcome::TrueNegative, 2)),
        "true" | "t" => two_words(true),
        "false" | "f" => two_words(false),
        _ => None,
    }
}
