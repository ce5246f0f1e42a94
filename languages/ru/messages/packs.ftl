## Packs

packs-link = Вопросы
packs-title = Мои вопросы
packs-new = Новый набор
packs-own = Ваши наборы
packs-none = Пока ни одного. Ваши наборы будете видеть только вы.
packs-public = Для всех
packs-waiting = Ещё не загружен
packs-need-name = Добавьте свои вопросы из таблицы или напишите новые. Для начала — как вас зовут?
packs-as-administrator = Вы вошли как администратор, поэтому новый набор будет принадлежать администратору.
packs-write = Написать вопросы прямо здесь
packs-untitled = Мои вопросы
packs-keep-link = Пока ваши наборы доступны только в этом браузере. Создайте личную ссылку и сохраните её, чтобы всегда можно было к ним вернуться.
questions-count = { NUMBER($count) } { $count ->
    [one] вопрос
    [few] вопроса
   *[many] вопросов
}
back-to-pack = К набору
pack-title = Название набора
pack-delete = Удалить набор
pack-delete-title = Удалить «{ $title }»?
pack-delete-text = Его вопросы, картинки и рекорды пропадут навсегда.
lacks = Для игры «{ $game }» не хватает: { $needs }.
lacks-level = { $count } { $count ->
    [one] вопроса
   *[other] вопросов
} уровня { $level } с четырьмя вариантами
lacks-question = хотя бы одного вопроса с вариантами
lacks-statements = { $count } { $count ->
    [one] утверждения
   *[other] утверждений
} «да или нет»
share-title = Дать сыграть другим
share-text = Любой, у кого есть ссылка, сможет играть с этим набором сам. Открыть или скачать его нельзя, но по ходу игры игроки видят ответы.
share-on = Включить ссылку
share-off = Отозвать ссылку
share-off-title = Отозвать ссылку?
share-off-text = Ссылка навсегда перестанет работать, как и приглашения на игру с этим набором.
share-off-public = Набор больше не будет открыт для всех, и снова опубликовать его сможет только администратор.
share-off-confirm = Да, отозвать
share-public = Администратор открыл этот набор для всех.
export-title = Скачать
export-text = Любой из этих файлов можно загрузить обратно. Картинки сохраняются только в JSON.

## The editor

cards-search = Поиск по вопросам
cards-none = Вопросов пока нет. Добавьте первый.
card-add = Добавить вопрос
card-new = Новый вопрос
card-edit = Изменить вопрос
move-up = Выше
card-down = Ниже
card-duplicate = Сделать копию
card-deleted = Вопрос удалён.
deleted-title = Удалённые вопросы
deleted-count = Удалённые вопросы: { NUMBER($count) }
deleted-text = Удалённый вопрос можно вернуть в течение двух дней.
deleted-restore = Вернуть
cards-hidden = Вопросов, скрытых администратором: { NUMBER($count) }. В играх они не задаются и не учитываются. Они отмечены в списке.
card-hidden = Этот вопрос скрыт из игр администратором.
card-hidden-remedy = После правки он останется скрытым: попросите администратора вернуть его или добавьте вместо него новый.
kind = Вид
kind-choice = С вариантами
kind-statement = Да или нет
card-text = Вопрос или утверждение
card-options = От двух до шести вариантов. Отметьте верный.
card-option = Вариант { $letter }
card-is-right = { $letter } — верный
card-truth = Это правда?
level = Уровень
level-1 = 1: лёгкий
level-2 = 2: средний
level-3 = 3: трудный
level-number = Уровень { $number }
pinned = варианты не перемешиваются
card-subject = Тема, по желанию
card-explanation = Пояснение, которое видно после ответа
card-position = Место в наборе
card-save-another = Сохранить и добавить ещё
card-conflict = Пока вы редактировали, этот вопрос сохранили в другом месте — вот он. Ваш вариант ниже: сохраните ещё раз, чтобы оставить его.
picture = Картинка к вопросу
picture-drop = Добавить картинку
picture-remove = Убрать картинку
upload-then-save = Сохраним, когда загрузится картинка…

## Importing

import-drop = Перетащите сюда файл с вопросами или выберите его
import-formats = Excel, OpenDocument, CSV, Kahoot, Quizizz, GIFT, Aiken, Moodle XML и не только.
import-template = Пустой шаблон:
import-paste = Или вставьте строки из таблицы
import-preview = Посмотреть
import-progress = Загружено { NUMBER($done) } из { NUMBER($count) }
preview-title = Перед загрузкой
preview-found = Готово к игре: { questions-count }
preview-skipped-count = Пропущено: { NUMBER($count) }. Нужное можно исправить ниже или не загружать.
preview-levels = В файле нет уровней, поэтому первая треть вопросов получила уровень 1, вторая — 2, последняя — 3.
preview-pictures = Вопросов, где на картинку дана только ссылка и она не загружается: { NUMBER($count) }.
preview-picture-url = На картинку дана только ссылка, и показана она не будет. Её можно добавить после загрузки.
preview-has-picture = С картинкой
preview-options-dropped = Вариантов было больше шести, поэтому последние неверные убраны.
preview-confirm = Загрузить
preview-discard-title = Отменить загрузку?
preview-discard-text = Чтобы загрузить этот файл позже, его придётся выбрать заново.
preview-discard-mends = Ваши правки пропадут. Изменено вопросов: { NUMBER($count) }.
preview-discard = Да, отменить
preview-ask = Как в файле указан верный ответ?
preview-skipped = Пропущенные
preview-playable = Так они будут выглядеть в игре
preview-mend = Исправить
preview-columns = Столбцы
preview-reread = Прочитать так
style-first = Он стоит первым
style-number = Номером, начиная с 1
style-number_from_zero = Номером, начиная с 0
style-letter = Буквой
style-text = Своим текстом
role-question = Вопрос
role-option = Вариант
role-right_option = Текст верного ответа
role-answer = Буква или номер верного ответа
role-level = Уровень
role-subject = Тема
role-explanation = Пояснение
role-kind = Вид вопроса
role-picture = Картинка
role-ignore = Не нужен
place-row = строка { $number }
place-in-sheet = лист «{ $sheet }», строка { $number }
place-line = строка { $number }
place-question = вопрос { $number }

## Errors. After "error-" comes the code that the API gives.

error-no_such_pack = Такого набора нет. Возможно, он закрыт или ссылка на него отозвана.
error-not_trusted = На этом сервере создавать наборы и вести игры могут только те, кого выбрал администратор.
error-title_length = В названии должно быть от 1 до { $longest_title } символов.
error-too_many_packs = У игрока может быть { $player_packs } наборов. Сначала удалите один.
error-pack_full = В наборе помещается { NUMBER($player_questions) } вопросов, а в наборе администратора — { NUMBER($admin_questions) }.
error-no_room = Не хватает места. Все наборы игрока могут занимать { $player_mb } МБ, а каждый набор администратора — { $admin_mb } МБ.
error-server_full = На сервере нет места для новых наборов. Сообщите администратору.
error-uploads_waiting = Сначала загрузите или отмените файлы, которые ждут в разделе «Мои вопросы».
error-nothing_to_import = В файле нет вопросов, пригодных для игры.
error-job_failed = Серверу не удалось это выполнить. Ничего не изменилось.
error-card_gone = Этот вопрос удалён больше двух дней назад, и вернуть его уже нельзя.
error-picture_gone = Этой картинки больше нет. Добавьте её заново или уберите.
error-picture_unsupported = Картинка должна быть в формате PNG, JPEG, GIF или WebP.
error-picture_too_large = Картинка может быть не больше { $picture_mb } МБ и { $megapixels } мегапикселей.
error-picture_damaged = Картинка повреждена.
