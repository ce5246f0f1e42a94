## Planning a show

past-title = Ваши игры
past-none = Здесь будут храниться итоги ваших игр.
plans-title = Ваши планы и наборы
plans-new = Составить игру
plans-edit = Изменить план
plans-delete-text = Этот план исчезнет навсегда. Итоги сыгранных по нему игр останутся.
plan-title = Название
plan-round = Раунд { $number }
plan-add = Добавить раунд
plan-from = Набор или язык
plan-pack-gone = (этого набора больше нет)
plan-any-level = Любой
plan-count = Сколько вопросов
plan-prizes = Свои призы, по одному в строке, начиная с меньшего. Знак * отмечает несгораемый. Оставьте пустым для обычных сумм.
plan-prizes-example = Печенье
option-pace = Время
pace-normal = Обычное, { $seconds } с
pace-long = Подольше, { $seconds } с
pace-no_clock = Без таймера
option-automatic = Переходить дальше автоматически
option-flat_scoring = Без очков за скорость
option-generated_names = Выдавать игрокам придуманные имена
option-host_plays = Я тоже играю: скрыть от меня ответы

## Errors. After "error-" comes the code that the API gives.

error-bad_plan = У игры должно быть название и от 1 до { $most_rounds } раундов.
error-bad_prizes = Укажите от { $fewest_prizes } до { $most_prizes } призов, по одному в строке, не длиннее { $longest_prize } символов каждый.
error-too_many_plans = Можно хранить не больше { $most_plans } планов. Сначала удалите один.
