## Packs

packs-link = Прашања
packs-title = Моите прашања
packs-new = Нов пакет
packs-own = Вашите пакети
packs-none = Сѐ уште нема. Вашите пакети ќе ги гледате само вие.
packs-public = За сите
packs-waiting = Сѐ уште не е увезен
packs-need-name = Внесете свои прашања, од табела или од почеток. Прво, како се викате?
packs-as-administrator = Најавени сте како администратор, па новиот пакет ќе му припаѓа на администраторот.
packs-write = Напиши прашања тука
packs-untitled = Моите прашања
packs-keep-link = Засега вашите пакети се достапни само во овој прелистувач. Направете личен линк и зачувајте го, за да можете секогаш да им се вратите.
questions-count = { NUMBER($count) } { $count ->
    [one] прашање
   *[other] прашања
}
back-to-pack = Кон пакетот
pack-title = Име на пакетот
pack-delete = Избриши го пакетот
pack-delete-title = Да се избрише „{ $title }“?
pack-delete-text = Неговите прашања, слики и рекорди засекогаш исчезнуваат.
lacks = За играта „{ $game }“ недостига: { $needs }.
lacks-level = { $count } { $count ->
    [one] прашање
   *[other] прашања
} од ниво { $level } со четири одговори
lacks-question = барем едно прашање со понудени одговори
lacks-statements = { $count } { $count ->
    [one] тврдење
   *[other] тврдења
} „да или не“
share-title = Нека играат и други
share-text = Секој што го има линкот може сам да игра со овој пакет. Не може да го отвори или преземе, но во текот на играта ги гледа одговорите.
share-on = Вклучи го линкот
share-off = Поништи го линкот
share-off-title = Да се поништи линкот?
share-off-text = Линкот засекогаш ќе престане да работи, како и предизвиците со овој пакет.
share-off-public = Пакетот веќе нема да биде објавен за сите, а повторно може да го објави само администраторот.
share-off-confirm = Да, поништи
share-public = Администраторот го објави овој пакет за сите.
export-title = Преземање
export-text = Секоја од овие датотеки може повторно да се увезе. Сликите се зачувуваат само во JSON.

## The editor

cards-search = Пребарај ги прашањата
cards-none = Сѐ уште нема прашања. Додајте го првото.
card-add = Додај прашање
card-new = Ново прашање
card-edit = Измена на прашањето
move-up = Погоре
card-down = Подолу
card-duplicate = Направи копија
card-deleted = Прашањето е избришано.
deleted-title = Избришани прашања
deleted-count = Избришани прашања: { NUMBER($count) }
deleted-text = Избришано прашање може да се врати во рок од два дена.
deleted-restore = Врати
cards-hidden = Прашања што ги сокрил администраторот: { NUMBER($count) }. Во игрите не се поставуваат и не се бројат. Означени се во списокот.
card-hidden = Администраторот го сокри ова прашање од игрите.
card-hidden-remedy = Останува сокриено и по измената: замолете го администраторот да го врати или додајте ново наместо него.
kind = Вид
kind-choice = Со понудени одговори
kind-statement = Да или не
card-text = Прашање или тврдење
card-options = Од два до шест одговори. Означете го точниот.
card-option = Одговор { $letter }
card-is-right = { $letter } е точен
card-truth = Дали е вистина?
level = Ниво
level-1 = 1: лесно
level-2 = 2: средно
level-3 = 3: тешко
level-number = Ниво { $number }
pinned = одговорите не се мешаат
card-subject = Област, по желба
card-explanation = Објаснување, што се прикажува по одговорот
card-position = Место во пакетот
card-save-another = Зачувај и додај ново
card-conflict = Додека го менувавте, ова прашање е зачувано на друго место, како што е прикажано. Вашата верзија е подолу: зачувајте повторно за да остане таа.
picture = Слика за прашањето
picture-drop = Додај слика
picture-remove = Отстрани ја сликата
upload-then-save = Ќе се зачува штом ќе стигне сликата…

## Importing

import-drop = Повлечете датотека со прашања тука или изберете ја
import-formats = Excel, OpenDocument, CSV, Kahoot, Quizizz, GIFT, Aiken, Moodle XML и други.
import-template = Празен образец:
import-paste = Или залепете редови од табела
import-preview = Прегледај
import-progress = Увезени { NUMBER($done) } од { NUMBER($count) }
preview-title = Пред увезувањето
preview-found = Подготвено за игра: { questions-count }
preview-skipped-count = Прескокнати: { NUMBER($count) }. Поправете го подолу тоа што ви треба или изоставете го.
preview-levels = Во датотеката нема нивоа, па првата третина прашања е ниво 1, втората ниво 2, а последната ниво 3.
preview-pictures = Прашања чија слика е само линк и не се презема: { NUMBER($count) }.
preview-picture-url = Сликата е само линк и нема да се прикаже. Може да ја додадете по увезувањето.
preview-has-picture = Со слика
preview-options-dropped = Имаше повеќе од шест одговори, па последните погрешни се изоставени.
preview-confirm = Увези
preview-discard-title = Да се откаже увезувањето?
preview-discard-text = За да ја увезете датотекава подоцна, ќе треба повторно да ја изберете.
preview-discard-mends = Вашите измени ќе се изгубат. Изменети прашања: { NUMBER($count) }.
preview-discard = Да, откажи
preview-ask = Како е наведен точниот одговор во датотеката?
preview-skipped = Прескокнати
preview-playable = Како ќе се играат
preview-mend = Поправи
preview-columns = Колоните
preview-reread = Прочитај вака
style-first = Стои прв
style-number = Со број, почнувајќи од 1
style-number_from_zero = Со број, почнувајќи од 0
style-letter = Со буква
style-text = Со самиот текст
role-question = Прашање
role-option = Понуден одговор
role-right_option = Текст на точниот одговор
role-answer = Буква или број на точниот одговор
role-level = Ниво
role-subject = Област
role-explanation = Објаснување
role-kind = Вид прашање
role-picture = Слика
role-ignore = Не се користи
place-row = ред { $number }
place-in-sheet = лист „{ $sheet }“, ред { $number }
place-line = ред { $number }
place-question = прашање { $number }

## Errors. After "error-" comes the code that the API gives.

error-no_such_pack = Овој пакет го нема. Можеби е приватен или неговиот линк е поништен.
error-not_trusted = На овој сервер пакети прават и игри водат само оние што ги избрал администраторот.
error-title_length = Насловот треба да има од 1 до { $longest_title } знаци.
error-too_many_packs = Еден играч може да има { $player_packs } пакети. Прво избришете еден.
error-pack_full = Еден пакет собира { NUMBER($player_questions) } прашања, а пакет на администраторот { NUMBER($admin_questions) }.
error-no_room = Нема доволно простор. Сите пакети на еден играч може да зафаќаат { $player_mb } MB, а секој пакет на администраторот { $admin_mb } MB.
error-server_full = На серверот нема простор за нови пакети. Известете го администраторот.
error-uploads_waiting = Прво увезете ги или откажете ги датотеките што чекаат во „Моите прашања“.
error-nothing_to_import = Во датотеката нема прашање што може да се игра.
error-job_failed = Серверот не успеа да го заврши тоа. Ништо не е изменето.
error-card_gone = Ова прашање е избришано пред повеќе од два дена и не може да се врати.
error-picture_gone = Сликата веќе ја нема. Додајте ја повторно или отстранете ја.
error-picture_unsupported = Сликата треба да биде PNG, JPEG, GIF или WebP.
error-picture_too_large = Сликата може да има најмногу { $picture_mb } MB и { $megapixels } мегапиксели.
error-picture_damaged = Сликата е оштетена.
