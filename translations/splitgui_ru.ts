<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>splitgui</name>
    <message>
      <source>{game} has no expert to ask</source>
      <translation>для игры {game} нет эксперта</translation>
    </message>
    <message>
      <source>there is no bot “{name}”; choose from {levels}</source>
      <translation>бота «{name}» нет; выберите из списка: {levels}</translation>
    </message>
    <message>
      <source>line {number}: {why}</source>
      <translation>строка {number}: {why}</translation>
    </message>
    <message>
      <source>there is no seat {seat}</source>
      <translation>места {seat} нет</translation>
    </message>
    <message>
      <source>there are more bots than seats</source>
      <translation>ботов больше, чем мест</translation>
    </message>
    <message>
      <source>a team is two or more different seats, with at least one seat outside it</source>
      <translation>в команде должно быть не меньше двух разных мест, и хотя бы одно место должно остаться вне её</translation>
    </message>
    <message>
      <source>{file} holds {game} for {seats} seats</source>
      <translation>в файле {file} записана игра {game}, мест: {seats}</translation>
    </message>
    <message>
      <source>the game has moved to {address}, and goes on there</source>
      <translation>игра переехала на {address} и продолжается там</translation>
    </message>
    <message>
      <source>it is larger than 1 MB</source>
      <translation>он больше 1 МБ</translation>
    </message>
    <message>
      <source>it is nested more than {limit} levels deep</source>
      <translation>глубина вложенности больше {limit}</translation>
    </message>
    <message>
      <source>a field is missing or wrong ({detail})</source>
      <translation>поле отсутствует или содержит ошибку ({detail})</translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation>он пуст</translation>
    </message>
    <message>
      <source>it is cut short</source>
      <translation>он обрывается на середине</translation>
    </message>
    <message>
      <source>it is not text in UTF-8 or UTF-16</source>
      <translation>это не текст в UTF-8 или UTF-16</translation>
    </message>
    <message>
      <source>it is not valid JSON ({detail})</source>
      <translation>это неправильный JSON ({detail})</translation>
    </message>
    <message>
      <source>it comes from a newer splitgui (format {version}); update to open it</source>
      <translation>он создан в более новой версии splitgui (формат {version}); обновите программу, чтобы открыть его</translation>
    </message>
    <message>
      <source>the family rule “{rule}” does not suit this table</source>
      <translation>семейное правило «{rule}» не подходит для этого стола</translation>
    </message>
    <message>
      <source>a head start is from 0 to 99 points, for each seat</source>
      <translation>фора задаётся для каждого места, от 0 до 99 очков</translation>
    </message>
    <message>
      <source>the game is already over</source>
      <translation>игра уже закончилась</translation>
    </message>
    <message>
      <source>this seat has nothing to decide now</source>
      <translation>этому игроку сейчас нечего выбирать</translation>
    </message>
    <message>
      <source>step {step} comes after the end of the game</source>
      <translation>шаг {step} идёт после конца игры</translation>
    </message>
    <message>
      <source>step {step} does not have one entry for each seat</source>
      <translation>в шаге {step} должно быть по одной записи на каждое место</translation>
    </message>
    <message>
      <source>the move is missing</source>
      <translation>ход не записан</translation>
    </message>
    <message>
      <source>step {step}, seat {seat}: {why}</source>
      <translation>шаг {step}, место {seat}: {why}</translation>
    </message>
    <message>
      <source>{game} is for {fewest} to {most} players, not {seats}</source>
      <translation>в {game} может быть от {fewest} до {most} игроков, а не {seats}</translation>
    </message>
    <message>
      <source>the moves differ from the ones that were shown</source>
      <translation>ходы отличаются от тех, что были показаны</translation>
    </message>
    <message>
      <source>it names other cards than that seat can have seen</source>
      <translation>названы не те карты, которые можно было видеть с этого места</translation>
    </message>
    <message>
      <source>the cards differ from the ones that were seen</source>
      <translation>карты отличаются от тех, что были видны</translation>
    </message>
    <message>
      <source>it is not a splitgui game record</source>
      <translation>это не запись игры splitgui</translation>
    </message>
    <message>
      <source>a record with family rules must have version 2</source>
      <translation>запись с семейными правилами должна иметь версию 2</translation>
    </message>
    <message>
      <source>there is no game called “{name}”</source>
      <translation>игры «{name}» не существует</translation>
    </message>
    <message>
      <source>The table is too busy to let you in. Try again in a minute.</source>
      <translation>Стол сейчас перегружен. Попробуйте снова через минуту.</translation>
    </message>
    <message>
      <source>This game cannot be carried on: {reason}.</source>
      <translation>Эту игру нельзя продолжить: {reason}.</translation>
    </message>
    <message>
      <source>The connection to the table was lost.</source>
      <translation>Связь со столом потеряна.</translation>
    </message>
    <message>
      <source>That computer cannot take the table. The game goes on here.</source>
      <translation>Тот компьютер не может принять стол. Игра продолжается здесь.</translation>
    </message>
    <message>
      <source>that game is not being played</source>
      <translation>эта игра сейчас не идёт</translation>
    </message>
    <message>
      <source>The game is moving to another computer. One moment…</source>
      <translation>Игра переезжает на другой компьютер. Минутку…</translation>
    </message>
    <message>
      <source>That seat is no longer free, or that person has left.</source>
      <translation>Это место уже занято, или этого человека больше нет за столом.</translation>
    </message>
    <message>
      <source>That person must update splitgui to sit down during a game.</source>
      <translation>Чтобы сесть за стол во время игры, этому человеку нужно обновить splitgui.</translation>
    </message>
    <message>
      <source>The table is full. You can still watch.</source>
      <translation>Все места заняты. Но можно посмотреть игру.</translation>
    </message>
    <message>
      <source>The host sent something that makes no sense.</source>
      <translation>От стола пришли непонятные данные.</translation>
    </message>
    <message>
      <source>The new host's game is not the one that you were playing: {reason}. Join again to play on there anyway.</source>
      <translation>У нового хозяина стола не та игра, в которую вы играли: {reason}. Чтобы всё равно играть там, присоединитесь ещё раз.</translation>
    </message>
    <message>
      <source>You no longer have a seat at this table.</source>
      <translation>За этим столом у вас больше нет места.</translation>
    </message>
    <message>
      <source>Your seat has passed to another device or person. You can still watch.</source>
      <translation>Ваше место перешло на другое устройство или к другому человеку. Можно смотреть игру.</translation>
    </message>
    <message>
      <source>The host has put the game aside. It waits for you under Continue.</source>
      <translation>Игра отложена. Она ждёт вас под кнопкой «Продолжить».</translation>
    </message>
    <message>
      <source>That password is wrong.</source>
      <translation>Неверный пароль.</translation>
    </message>
    <message>
      <source>This table needs a password.</source>
      <translation>Для этого стола нужен пароль.</translation>
    </message>
    <message>
      <source>The new host cannot accept what this computer remembers of the game: {reason}. Join again to play on there anyway.</source>
      <translation>Новый хозяин стола не может принять то, что этот компьютер помнит об игре: {reason}. Чтобы всё равно играть там, присоединитесь ещё раз.</translation>
    </message>
    <message>
      <source>The game has already started. You can still watch.</source>
      <translation>Игра уже началась. Но её можно посмотреть.</translation>
    </message>
    <message>
      <source>There is no room for more spectators.</source>
      <translation>Мест для зрителей больше нет.</translation>
    </message>
    <message>
      <source>The host has removed you from the table.</source>
      <translation>Хозяин стола исключил вас из игры.</translation>
    </message>
    <message>
      <source>You have joined this table from another window.</source>
      <translation>Вы сели за этот стол из другого окна.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <translation>Стол закрыт.</translation>
    </message>
    <message>
      <source>The host has put the game aside.</source>
      <translation>Игра отложена.</translation>
    </message>
    <message>
      <source>The answer was no.</source>
      <translation>Вам ответили «нет».</translation>
    </message>
    <message>
      <source>The host has a newer splitgui. Update yours to join.</source>
      <translation>У хозяина стола более новая версия splitgui. Обновите свою, чтобы играть.</translation>
    </message>
    <message>
      <source>The host has an older splitgui and must update it.</source>
      <translation>У хозяина стола старая версия splitgui, её нужно обновить.</translation>
    </message>
    <message>
      <source>The table has moved to the other computer, and the game goes on there.</source>
      <translation>Стол переехал на другой компьютер, и игра продолжается там.</translation>
    </message>
    <message>
      <source>the key is damaged</source>
      <translation>ключ повреждён</translation>
    </message>
    <message>
      <source>Cannot open port {port}: {detail}</source>
      <translation>Не удалось открыть порт {port}: {detail}</translation>
    </message>
    <message>
      <source>“{text}” is not an address. One looks like 192.168.1.20.</source>
      <translation>«{text}» — это не адрес. Адрес выглядит так: 192.168.1.20.</translation>
    </message>
    <message>
      <source>“{text}” is not a port. A port is a number from 1 to 65535.</source>
      <translation>«{text}» — это не порт. Порт — это число от 1 до 65535.</translation>
    </message>
    <message>
      <source>Something answers at {address}, but it is not this table. Check the address on the host's screen.</source>
      <translation>По адресу {address} отвечает не этот стол. Проверьте адрес на экране хозяина стола.</translation>
    </message>
    <message>
      <source>No computer is called {address}. Try the numbers on the host's screen.</source>
      <translation>Компьютера с именем {address} нет. Введите цифры с экрана хозяина стола.</translation>
    </message>
    <message>
      <source>The connection to {address} was refused. Check that the table is open, that the address is right, and that the host's firewall allows splitgui.</source>
      <translation>Адрес {address} отклонил подключение. Проверьте, что стол открыт, адрес верен, а брандмауэр хозяина стола пропускает splitgui.</translation>
    </message>
    <message>
      <source>{address} cannot be reached. Check that you are both on the same network, and allow splitgui in System Settings, under Privacy &amp; Security, Local Network.</source>
      <translation>Адрес {address} недоступен. Проверьте, что вы в одной сети, и разрешите доступ для splitgui: «Системные настройки», «Конфиденциальность и безопасность», «Локальная сеть».</translation>
    </message>
    <message>
      <source>There is no answer from {address}. Check that you are both on the same network, and that the host's firewall allows splitgui.</source>
      <translation>Адрес {address} не отвечает. Проверьте, что вы в одной сети, а брандмауэр хозяина стола пропускает splitgui.</translation>
    </message>
    <message>
      <source>SPLITGUI_INTERFACES must list IP addresses, not “{text}”.</source>
      <translation>В SPLITGUI_INTERFACES должны быть IP-адреса, а не «{text}».</translation>
    </message>
    <message>
      <source>Chance of winning, round by round</source>
      <translation>Шансы на победу по раундам</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Конец</translation>
    </message>
    <message>
      <source>This rule is ours, not the publisher's. You choose it when you sit down.</source>
      <translation>Это наше правило, а не издателя. Его выбирают, садясь за стол.</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>Фора</translation>
    </message>
    <message>
      <source>A player begins with some points, which are added to their score. “Make it fair” works them out from your earlier games.</source>
      <translation>Игрок начинает с несколькими очками, которые прибавляются к счёту. Кнопка «Уравнять шансы» подбирает их по вашим прошлым партиям.</translation>
    </message>
    <message>
      <source>Together against the animals</source>
      <translation>Вместе против зверей</translation>
    </message>
    <message>
      <source>The people are a team, and see each other's cards. You win if each of you ends with more points than every animal.</source>
      <translation>Люди играют командой и видят карты друг друга. Вы побеждаете, если у каждого из вас в конце больше очков, чем у любого зверя.</translation>
    </message>
    <message>
      <source>Nothing goes to waste</source>
      <translation>Ничто не пропадает</translation>
    </message>
    <message>
      <source>With two players, a single card that you both pick goes to whoever has fewer points. If you are level, it goes to the one who did not split.</source>
      <translation>В игре вдвоём одиночная карта, которую выбрали оба, достаётся тому, у кого меньше очков. При равном счёте её получает тот, кто сейчас не делит.</translation>
    </message>
    <message>
      <source>{fewest} to {most} players</source>
      <translation>От {fewest} до {most} игроков</translation>
    </message>
    <message>
      <source>All by myself</source>
      <translation>Своими силами</translation>
    </message>
    <message>
      <source>Win without a hint or taking a move back.</source>
      <translation>Победите без подсказок и отмены ходов.</translation>
    </message>
    <message>
      <source>Game night</source>
      <translation>Вечер игр</translation>
    </message>
    <message>
      <source>Play with another person.</source>
      <translation>Сыграйте с другим человеком.</translation>
    </message>
    <message>
      <source>Up to date</source>
      <translation>День в день</translation>
    </message>
    <message>
      <source>Play today's deal.</source>
      <translation>Сыграйте расклад дня.</translation>
    </message>
    <message>
      <source>Five crowns</source>
      <translation>Пять корон</translation>
    </message>
    <message>
      <source>Beat five characters at one game.</source>
      <translation>Обыграйте пятерых зверят в одной из игр.</translation>
    </message>
    <message>
      <source>Eggshell</source>
      <translation>Скорлупка</translation>
    </message>
    <message>
      <source>Bunny ears</source>
      <translation>Заячьи ушки</translation>
    </message>
    <message>
      <source>Woolly hat</source>
      <translation>Шапочка</translation>
    </message>
    <message>
      <source>Party hat</source>
      <translation>Колпак</translation>
    </message>
    <message>
      <source>Top hat</source>
      <translation>Цилиндр</translation>
    </message>
    <message>
      <source>Water lily</source>
      <translation>Кувшинка</translation>
    </message>
    <message>
      <source>Viking helmet</source>
      <translation>Шлем викинга</translation>
    </message>
    <message>
      <source>Straw hat</source>
      <translation>Шляпа из соломы</translation>
    </message>
    <message>
      <source>Pirate hat</source>
      <translation>Шляпа пирата</translation>
    </message>
    <message>
      <source>Wizard's hat</source>
      <translation>Шляпа мага</translation>
    </message>
    <message>
      <source>Hearts</source>
      <translation>Сердечки</translation>
    </message>
    <message>
      <source>Moonlight</source>
      <translation>Луна</translation>
    </message>
    <message>
      <source>Lightning</source>
      <translation>Молния</translation>
    </message>
    <message>
      <source>Blossom</source>
      <translation>Цветы</translation>
    </message>
    <message>
      <source>Royal</source>
      <translation>Короны</translation>
    </message>
    <message>
      <source>Meadow</source>
      <translation>Луг</translation>
    </message>
    <message>
      <source>Deep sea</source>
      <translation>Море</translation>
    </message>
    <message>
      <source>Autumn</source>
      <translation>Осень</translation>
    </message>
    <message>
      <source>Starry sky</source>
      <translation>Звёздное небо</translation>
    </message>
    <message>
      <source>Palace</source>
      <translation>Дворец</translation>
    </message>
    <message>
      <source>Gold star</source>
      <translation>Золотая звезда</translation>
    </message>
    <message>
      <source>Silver star</source>
      <translation>Серебряная звезда</translation>
    </message>
    <message>
      <source>Gift: {name}</source>
      <translation>Подарок: {name}</translation>
    </message>
    <message>
      <source>Crown: {name}</source>
      <translation>Корона: {name}</translation>
    </message>
    <message>
      <source>You get a new hat!</source>
      <translation>У вас новая шляпа!</translation>
    </message>
    <message>
      <source>You get a new card back!</source>
      <translation>У вас новая рубашка для карт!</translation>
    </message>
    <message>
      <source>You get a new table cloth!</source>
      <translation>У вас новая скатерть!</translation>
    </message>
    <message>
      <source>You beat {names}: a crown!</source>
      <translation>{names} позади — корона ваша!</translation>
    </message>
    <message numerus="yes">
      <source>You won %n crown(s)!</source>
      <translation>
        <numerusform>У вас %n новая корона!</numerusform>
        <numerusform>У вас %n новые короны!</numerusform>
        <numerusform>У вас %n новых корон!</numerusform>
      </translation>
    </message>
    <message>
      <source>Your new badge: {badge}</source>
      <translation>Ваш новый значок: {badge}</translation>
    </message>
    <message numerus="yes">
      <source>You earned %n badge(s)!</source>
      <translation>
        <numerusform>У вас %n новый значок!</numerusform>
        <numerusform>У вас %n новых значка!</numerusform>
        <numerusform>У вас %n новых значков!</numerusform>
      </translation>
    </message>
    <message>
      <source>Your best score yet!</source>
      <translation>Ваш новый рекорд!</translation>
    </message>
    <message>
      <source>You are getting stronger!</source>
      <translation>Вы становитесь сильнее!</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number} %</translation>
    </message>
    <message>
      <source>Pip</source>
      <translation>Пип</translation>
    </message>
    <message>
      <source>Mila</source>
      <translation>Мила</translation>
    </message>
    <message>
      <source>Otto</source>
      <translation>Олег</translation>
    </message>
    <message>
      <source>Nora</source>
      <translation>Нина</translation>
    </message>
    <message>
      <source>Felix</source>
      <translation>Федя</translation>
    </message>
    <message>
      <source>Vera</source>
      <translation>Вера</translation>
    </message>
    <message>
      <source>Leo</source>
      <translation>Лев</translation>
    </message>
    <message>
      <source>Sasha</source>
      <translation>Саша</translation>
    </message>
    <message>
      <source>Rita</source>
      <translation>Рита</translation>
    </message>
    <message>
      <source>Hugo</source>
      <translation>Гуго</translation>
    </message>
    <message>
      <source>Robot</source>
      <translation>Робот</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Игрок</translation>
    </message>
    <message>
      <source>Strength {rung} of {rungs}</source>
      <translation>Сила {rung} из {rungs}</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Наугад</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Лёгкий</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Обычный</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Эксперт</translation>
    </message>
    <message>
      <source>The team wins!</source>
      <translation>Команда побеждает!</translation>
    </message>
    <message>
      <source>The animals win!</source>
      <translation>Побеждают зверьки!</translation>
    </message>
    <message numerus="yes">
      <source>Score %n point(s) or more.</source>
      <translation>
        <numerusform>Наберите %n очко или больше.</numerusform>
        <numerusform>Наберите %n очка или больше.</numerusform>
        <numerusform>Наберите %n очков или больше.</numerusform>
      </translation>
    </message>
    <message>
      <source>Come from behind, and end with the highest score.</source>
      <translation>Отыграйтесь и закончите с лучшим счётом.</translation>
    </message>
    <message>
      <source>Head start: {names}</source>
      <translation>Фора: {names}</translation>
    </message>
    <message>
      <source>You did it!</source>
      <translation>Получилось!</translation>
    </message>
    <message>
      <source>Not yet: {have} of {need}</source>
      <translation>Пока нет: {have} из {need}</translation>
    </message>
    <message>
      <source>Keep my choice</source>
      <translation>Оставить выбор</translation>
    </message>
    <message>
      <source>Everyone look!</source>
      <translation>Смотрите все!</translation>
    </message>
    <message>
      <source>Everyone has picked!</source>
      <translation>Выбор сделан!</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Открыть карты</translation>
    </message>
    <message>
      <source>That is me</source>
      <translation>Это я</translation>
    </message>
    <message>
      <source>Next: {name}</source>
      <translation>На очереди: {name}</translation>
    </message>
    <message>
      <source>Everyone else, please look away.</source>
      <translation>Остальные, пожалуйста, отвернитесь.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Отменить ход</translation>
    </message>
    <message>
      <source>{name}: change my choice</source>
      <translation>{name}: изменить выбор</translation>
    </message>
    <message>
      <source>You win if each of you ends ahead of every animal.</source>
      <translation>Вы победите, если каждый из вас обгонит всех зверей.</translation>
    </message>
    <message numerus="yes">
      <source>{name} needs %n point(s)</source>
      <translation>
        <numerusform>{name} — ещё %n очко</numerusform>
        <numerusform>{name} — ещё %n очка</numerusform>
        <numerusform>{name} — ещё %n очков</numerusform>
      </translation>
    </message>
    <message>
      <source>To beat the animals: {names}</source>
      <translation>Чтобы обогнать зверьков: {names}</translation>
    </message>
    <message>
      <source>The whole team is ahead!</source>
      <translation>Вся команда впереди!</translation>
    </message>
    <message>
      <source>Peep! Did I win?</source>
      <translation>Пи-пи! Это победа?</translation>
    </message>
    <message>
      <source>Again, again!</source>
      <translation>Ещё, ещё!</translation>
    </message>
    <message>
      <source>Ooh, shiny!</source>
      <translation>Ой, блестит!</translation>
    </message>
    <message>
      <source>Where did they go?</source>
      <translation>Куда они делись?</translation>
    </message>
    <message>
      <source>Peep! Bump!</source>
      <translation>Пи-пи! Бум!</translation>
    </message>
    <message>
      <source>I could hop all day!</source>
      <translation>Прыгаю от радости!</translation>
    </message>
    <message>
      <source>You were so quick!</source>
      <translation>Вот это скорость!</translation>
    </message>
    <message>
      <source>Hop, hop, hooray!</source>
      <translation>Прыг-скок, ура!</translation>
    </message>
    <message>
      <source>My poor ears!</source>
      <translation>Мои бедные ушки!</translation>
    </message>
    <message>
      <source>Oh! You too?</source>
      <translation>Ой! И вы тоже?</translation>
    </message>
    <message>
      <source>That calls for honey.</source>
      <translation>Пора поесть мёду.</translation>
    </message>
    <message>
      <source>Good game. Nap time!</source>
      <translation>Славная игра. Пора спать!</translation>
    </message>
    <message>
      <source>Big is beautiful.</source>
      <translation>Люблю побольше!</translation>
    </message>
    <message>
      <source>Grumble, grumble.</source>
      <translation>Ворчу, ворчу.</translation>
    </message>
    <message>
      <source>Paws off, please!</source>
      <translation>Чур, это моё!</translation>
    </message>
    <message>
      <source>Little me? Really?</source>
      <translation>Я? Правда?</translation>
    </message>
    <message>
      <source>I liked it anyway.</source>
      <translation>Всё равно было весело.</translation>
    </message>
    <message>
      <source>Every crumb counts.</source>
      <translation>Каждая крошка важна.</translation>
    </message>
    <message>
      <source>Eek, my crumbs!</source>
      <translation>Ай, мои крошки!</translation>
    </message>
    <message>
      <source>Oh, sorry!</source>
      <translation>Ой, простите!</translation>
    </message>
    <message>
      <source>Purr. As planned.</source>
      <translation>Мур. Всё по плану.</translation>
    </message>
    <message>
      <source>I have eight lives left.</source>
      <translation>У меня ещё восемь жизней.</translation>
    </message>
    <message>
      <source>For my collection!</source>
      <translation>В мою коллекцию!</translation>
    </message>
    <message>
      <source>That ruffled my fur.</source>
      <translation>Шерсть дыбом!</translation>
    </message>
    <message>
      <source>I saw it first!</source>
      <translation>Мяу! Я первый!</translation>
    </message>
    <message>
      <source>What a splash!</source>
      <translation>Вот это прыжок!</translation>
    </message>
    <message>
      <source>Back to my pond.</source>
      <translation>Вернусь в свой пруд.</translation>
    </message>
    <message>
      <source>Caught it!</source>
      <translation>Ам, поймала!</translation>
    </message>
    <message>
      <source>That one got away.</source>
      <translation>Эх, улетело.</translation>
    </message>
    <message>
      <source>One leaf, two frogs!</source>
      <translation>Один лист на двоих!</translation>
    </message>
    <message>
      <source>Hear me roar!</source>
      <translation>Слушайте мой рык!</translation>
    </message>
    <message>
      <source>I bow to you.</source>
      <translation>Склоняю гриву.</translation>
    </message>
    <message>
      <source>The lion's share!</source>
      <translation>Львиная доля!</translation>
    </message>
    <message>
      <source>Who dares?</source>
      <translation>Кто посмел?</translation>
    </message>
    <message>
      <source>I will not budge!</source>
      <translation>Я не уступлю!</translation>
    </message>
    <message>
      <source>Slow and steady wins.</source>
      <translation>Тише едешь — дальше будешь.</translation>
    </message>
    <message>
      <source>Well earned. Some tea?</source>
      <translation>Заслуженно. Чаю?</translation>
    </message>
    <message>
      <source>All in balance.</source>
      <translation>Всё в равновесии.</translation>
    </message>
    <message>
      <source>Breathe in, breathe out.</source>
      <translation>Вдох, выдох.</translation>
    </message>
    <message>
      <source>We think alike.</source>
      <translation>Мы мыслим одинаково.</translation>
    </message>
    <message>
      <source>Outfoxed! Try again?</source>
      <translation>Перехитрила! Ещё разок?</translation>
    </message>
    <message>
      <source>You outfoxed a fox!</source>
      <translation>Хитрее самой лисы!</translation>
    </message>
    <message>
      <source>Just as I hoped.</source>
      <translation>Как я и хотела.</translation>
    </message>
    <message>
      <source>Oh, clever!</source>
      <translation>Ого, хитро!</translation>
    </message>
    <message>
      <source>I knew you would.</source>
      <translation>Я так и знала.</translation>
    </message>
    <message>
      <source>You are learning fast.</source>
      <translation>Вы быстро учитесь.</translation>
    </message>
    <message>
      <source>Today you taught me.</source>
      <translation>Сегодня учусь я.</translation>
    </message>
    <message>
      <source>As I had worked out.</source>
      <translation>Как я и рассчитал.</translation>
    </message>
    <message>
      <source>Hoo! How surprising.</source>
      <translation>Угу! Как неожиданно.</translation>
    </message>
    <message>
      <source>A wise choice.</source>
      <translation>Мудрый выбор.</translation>
    </message>
    <message>
      <source>has chosen</source>
      <translation>выбор сделан</translation>
    </message>
    <message>
      <source>is choosing</source>
      <translation>выбирает</translation>
    </message>
    <message>
      <source>no connection</source>
      <translation>нет связи</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>не в игре</translation>
    </message>
    <message>
      <source>Press the hint again to see why.</source>
      <translation>Нажмите на подсказку ещё раз, чтобы узнать почему.</translation>
    </message>
    <message>
      <source>Best move: {move}</source>
      <translation>Лучший ход: {move}</translation>
    </message>
    <message>
      <source>Hint: {move}</source>
      <translation>Подсказка: {move}</translation>
    </message>
    <message>
      <source>{name}, {instruction}</source>
      <translation>{name}, {instruction}</translation>
    </message>
    <message>
      <source>You can change your choice until everyone has chosen.</source>
      <translation>Выбор можно изменить, пока не выбрали все.</translation>
    </message>
    <message>
      <source>Waiting for: {names}</source>
      <translation>Ждём хода: {names}</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Вы победили!</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>Побеждает {name}!</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation>{names} делят победу!</translation>
    </message>
    <message>
      <source>Yes, I will play on your side!</source>
      <translation>Да, положу в нашу зону!</translation>
    </message>
    <message>
      <source>Not now: you are winning!</source>
      <translation>Не сейчас: вы и так впереди!</translation>
    </message>
    <message>
      <source>“Play” shows the whole game, and “Next” one move.</source>
      <translation>«Смотреть» показывает всю игру, а «Дальше» — один ход.</translation>
    </message>
    <message numerus="yes">
      <source>The highest score is %n point(s).</source>
      <translation>
        <numerusform>Лучший результат — %n очко.</numerusform>
        <numerusform>Лучший результат — %n очка.</numerusform>
        <numerusform>Лучший результат — %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Счёт</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Победы</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s)</source>
      <translation>
        <numerusform>{name}: %n очко</numerusform>
        <numerusform>{name}: %n очка</numerusform>
        <numerusform>{name}: %n очков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} needed %n more point(s).</source>
      <translation>
        <numerusform>{name}: не хватило %n очка.</numerusform>
        <numerusform>{name}: не хватило %n очков.</numerusform>
        <numerusform>{name}: не хватило %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <source>Tied on points, and on the tie-break too.</source>
      <translation>Очков поровну, и по дополнительному правилу тоже ничья.</translation>
    </message>
    <message>
      <source>Round {round} decided it. {what}</source>
      <translation>Всё решил раунд {round}. {what}</translation>
    </message>
    <message numerus="yes">
      <source>Your best moment: in round {round} you gained %n point(s).</source>
      <translation>
        <numerusform>Ваш лучший момент: плюс %n очко в раунде {round}.</numerusform>
        <numerusform>Ваш лучший момент: плюс %n очка в раунде {round}.</numerusform>
        <numerusform>Ваш лучший момент: плюс %n очков в раунде {round}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Better luck next time!</source>
      <translation>В следующий раз повезёт!</translation>
    </message>
    <message>
      <source>With a hint you can win a silver crown, but no gold one. Press again for the hint.</source>
      <translation>С подсказкой корона будет серебряной, а не золотой. Нажмите ещё раз для подсказки.</translation>
    </message>
    <message>
      <source>See the table</source>
      <translation>Посмотреть стол</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Итоги игры</translation>
    </message>
    <message>
      <source>New host: {name}. The cards that nobody here had seen were shuffled again.</source>
      <translation>Новый хозяин стола: {name}. Карты, которых здесь никто не видел, перемешаны заново.</translation>
    </message>
    <message>
      <source>New host: {name}. The cards stay as they were.</source>
      <translation>Новый хозяин стола: {name}. Карты остаются прежними.</translation>
    </message>
    <message>
      <source>it is damaged, or no backup of splitgui</source>
      <translation>файл повреждён или это не резервная копия splitgui</translation>
    </message>
    <message>
      <source>{file} cannot be restored: {reason}.</source>
      <translation>Не удалось восстановить {file}: {reason}.</translation>
    </message>
    <message>
      <source>it is too large</source>
      <translation>файл слишком большой</translation>
    </message>
    <message>
      <source>a newer splitgui made it</source>
      <translation>файл создан более новой версией splitgui</translation>
    </message>
    <message>
      <source>it names a file that does not belong in it, {name}</source>
      <translation>в нём есть посторонний файл, {name}</translation>
    </message>
    <message>
      <source>Split the row, then outsmart the others.</source>
      <translation>Разделите ряд и перехитрите соперников.</translation>
    </message>
    <message>
      <source>Split it was designed by Igor Ganzha and is published by Piatnik.</source>
      <translation>Автор игры Split it — Игорь Ганжа, издатель — Piatnik.</translation>
    </message>
    <message>
      <source>each of the three zones needs at least one card</source>
      <translation>в каждой из трёх зон должна быть хотя бы одна карта</translation>
    </message>
    <message>
      <source>that zone is not on the table</source>
      <translation>такой зоны на столе нет</translation>
    </message>
    <message>
      <source>one column is needed for each joker</source>
      <translation>для каждого джокера нужен один столбец</translation>
    </message>
    <message>
      <source>a joker cannot start a column</source>
      <translation>джокер не может начать столбец</translation>
    </message>
    <message>
      <source>this step takes a “{kind}” move</source>
      <translation>на этом шаге нужен ход «{kind}»</translation>
    </message>
    <message>
      <source>there is no card “{card}”</source>
      <translation>карты «{card}» не существует</translation>
    </message>
    <message>
      <source>the deck must hold {expected} × “{card}”, but holds {found}</source>
      <translation>в колоде должно быть {expected} × «{card}», а их {found}</translation>
    </message>
    <message>
      <source>“{move}” is not a move; write one like {examples}</source>
      <translation>«{move}» — это не ход; пишите так: {examples}</translation>
    </message>
    <message>
      <source>make zones of {left}, {middle} and {right} cards</source>
      <translation>разделить ряд так: {left} + {middle} + {right}</translation>
    </message>
    <message>
      <source>throw out the zone “{zone}”</source>
      <translation>убрать зону «{zone}»</translation>
    </message>
    <message>
      <source>pick the zone “{zone}”</source>
      <translation>выбрать зону «{zone}»</translation>
    </message>
    <message>
      <source>put the joker in column {number}</source>
      <translation>положить джокера в столбец {number}</translation>
    </message>
    <message>
      <source>put the jokers in columns {numbers}</source>
      <translation>положить джокеров в столбцы {numbers}</translation>
    </message>
    <message>
      <source>{reason} Mix up your picks: the percentages show how often to pick each zone.</source>
      <translation>{reason} Выбирайте по-разному: проценты подсказывают, как часто брать каждую зону.</translation>
    </message>
    <message>
      <source>Even the best zone holds only {cards}.</source>
      <translation>Даже в лучшей зоне только карты {cards}.</translation>
    </message>
    <message>
      <source>The zone with {cards} suits you better than it suits {names}.</source>
      <translation>Карты {cards} нужнее всего вам. За них также играет: {names}.</translation>
    </message>
    <message>
      <source>If there is a fight over {cards}, you can still go for {other}.</source>
      <translation>Если за карты {cards} будет спор, останутся карты {other}.</translation>
    </message>
    <message>
      <source>You would have the most {number}s.</source>
      <translation>Так вы выйдете вперёд в столбце {number}.</translation>
    </message>
    <message>
      <source>You would tie for the most {number}s.</source>
      <translation>Так вы сравняетесь с лидером в столбце {number}.</translation>
    </message>
    <message>
      <source>You would be further ahead with your {number}s.</source>
      <translation>Так вы укрепите лидерство в столбце {number}.</translation>
    </message>
    <message>
      <source>You would get closer to having the most {number}s.</source>
      <translation>Так вы сократите отставание в столбце {number}.</translation>
    </message>
    <message>
      <source>It brings a joker for later.</source>
      <translation>Так вы получите джокера про запас.</translation>
    </message>
    <message>
      <source>You are likely to be alone there.</source>
      <translation>Скорее всего, эту зону больше никто не выберет.</translation>
    </message>
    <message>
      <source>It keeps these cards from someone who needs them.</source>
      <translation>Так эти карты не достанутся тому, кому они нужны.</translation>
    </message>
    <message>
      <source>Little is at stake here, and this is as good as anything.</source>
      <translation>Здесь мало что решается, и этот ход не хуже других.</translation>
    </message>
    <message>
      <source>That zone would help the other player most.</source>
      <translation>Эта зона больше всего помогла бы сопернику.</translation>
    </message>
    <message>
      <source>The two zones that are left give you the better chances.</source>
      <translation>С двумя оставшимися зонами ваши шансы выше.</translation>
    </message>
    <message>
      <source>Goes for the most jokers.</source>
      <translation>Идёт туда, где больше джокеров.</translation>
    </message>
    <message>
      <source>Loves the white zone.</source>
      <translation>Обожает белую зону.</translation>
    </message>
    <message>
      <source>Goes for the highest number.</source>
      <translation>Идёт за самым большим числом.</translation>
    </message>
    <message>
      <source>Goes for the lowest number.</source>
      <translation>Идёт за самым маленьким числом.</translation>
    </message>
    <message>
      <source>Wants more of the numbers he already has.</source>
      <translation>Собирает числа, которые у него уже есть.</translation>
    </message>
    <message>
      <source>Thinks hard, but loves the pink zone.</source>
      <translation>Думает всерьёз, но обожает розовую зону.</translation>
    </message>
    <message>
      <source>Wants the richest zone, and does not back down.</source>
      <translation>Хочет самую богатую зону и не уступает.</translation>
    </message>
    <message>
      <source>Splits evenly. When ahead, gives nothing away.</source>
      <translation>Делит поровну. Если впереди, ничего не отдаст.</translation>
    </message>
    <message>
      <source>Piles up the black zone as bait. Gives nothing away.</source>
      <translation>Делает из чёрной зоны приманку. Ничего не отдаст.</translation>
    </message>
    <message>
      <source>Learns your habits. Gives nothing away, so few cards are won.</source>
      <translation>Изучает ваши привычки. Ничего не отдаст, так что карт достаётся мало.</translation>
    </message>
    <message>
      <source>First split</source>
      <translation>Ловкий делёж</translation>
    </message>
    <message>
      <source>Win a game of Split it.</source>
      <translation>Выиграйте в Split it.</translation>
    </message>
    <message>
      <source>High flyer</source>
      <translation>Высокий полёт</translation>
    </message>
    <message>
      <source>Score the 8s, the 9s and the 10s.</source>
      <translation>Получите очки за восьмёрки, девятки и десятки.</translation>
    </message>
    <message>
      <source>Small change</source>
      <translation>По мелочи</translation>
    </message>
    <message>
      <source>Score four of the numbers 1 to 5. One card can be enough!</source>
      <translation>Получите очки за четыре числа от 1 до 5. Может хватить одной карты!</translation>
    </message>
    <message>
      <source>Neck and neck</source>
      <translation>На равных</translation>
    </message>
    <message>
      <source>Share the lead in a number. You both score it.</source>
      <translation>Разделите первое место по числу. Очки получат оба.</translation>
    </message>
    <message>
      <source>Joker power</source>
      <translation>Сила джокеров</translation>
    </message>
    <message>
      <source>Score a column that is mostly jokers.</source>
      <translation>Получите очки за столбец, где джокеров больше половины.</translation>
    </message>
    <message>
      <source>Collector</source>
      <translation>Коллекционер</translation>
    </message>
    <message>
      <source>Have eight columns. The most columns wins a tie.</source>
      <translation>Соберите восемь столбцов. При ничьей побеждает тот, у кого их больше.</translation>
    </message>
    <message>
      <source>My own way</source>
      <translation>Своим путём</translation>
    </message>
    <message>
      <source>Be alone on a zone nine times in one game.</source>
      <translation>Девять раз за игру выберите зону в одиночку.</translation>
    </message>
    <message>
      <source>Forty</source>
      <translation>Сорок</translation>
    </message>
    <message>
      <source>Score 40 points in Split it.</source>
      <translation>Наберите 40 очков в Split it.</translation>
    </message>
    <message numerus="yes">
      <source>End with %n card(s) or more.</source>
      <translation>
        <numerusform>Соберите %n карту или больше.</numerusform>
        <numerusform>Соберите %n карты или больше.</numerusform>
        <numerusform>Соберите %n карт или больше.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Be the one with the most in %n different column(s).</source>
      <translation>
        <numerusform>Соберите больше всех карт в %n столбце.</numerusform>
        <numerusform>Соберите больше всех карт в %n разных столбцах.</numerusform>
        <numerusform>Соберите больше всех карт в %n разных столбцах.</numerusform>
      </translation>
    </message>
    <message>
      <source>Win {count} of the numbers {low} to {high}.</source>
      <translation>В столбцах от {low} до {high} соберите больше всех карт. Нужно столбцов: {count}.</translation>
    </message>
    <message>
      <source>Win the number {number}: have as many of it as anyone.</source>
      <translation>Выиграйте число {number}: соберите таких карт не меньше, чем соперник.</translation>
    </message>
    <message>
      <source>You only get a zone that nobody else picks. I run for the jokers, so pick another.</source>
      <translation>Зона достаётся тому, кто выбрал её один. Я бегу за джокерами, так что выбирайте другую.</translation>
    </message>
    <message>
      <source>Whoever has the most of a number scores it. If I have none, one card is enough.</source>
      <translation>Число приносит очки тому, у кого таких карт больше. Если у меня их нет, хватит одной.</translation>
    </message>
    <message>
      <source>I nearly always pick white. Take the best of the other zones.</source>
      <translation>Я почти всегда выбираю белую зону. Берите лучшую из остальных.</translation>
    </message>
    <message>
      <source>I grab the highest card. Pick the same zone as I do, and nobody gets it.</source>
      <translation>Я хватаю самую большую карту. Выберите ту же зону, и она не достанется никому.</translation>
    </message>
    <message>
      <source>I leave the low cards lying. Split them away from the highest card.</source>
      <translation>Маленькие карты мне не нужны. Отделите их от самой большой.</translation>
    </message>
    <message>
      <source>I go for the lowest card. Split so that the high cards lie in another zone.</source>
      <translation>Я иду за самой маленькой картой. Делите так, чтобы большие лежали в другой зоне.</translation>
    </message>
    <message>
      <source>The best zone draws a crowd. The second best is often free.</source>
      <translation>Лучшую зону хотят все. А вторая часто остаётся свободной.</translation>
    </message>
    <message>
      <source>I want more of what I have. Put the jokers with numbers that I do not have.</source>
      <translation>Я беру то, что у меня уже есть. Оставляйте джокеров с числами, которых у меня нет.</translation>
    </message>
    <message>
      <source>I love pink. When you split, put the worst cards there.</source>
      <translation>Я обожаю розовую зону. Когда делите, оставляйте там худшие карты.</translation>
    </message>
    <message>
      <source>I want the richest zone. Leave it to me, and take the card that wins you a number.</source>
      <translation>Мне нужна самая богатая зона. Уступите её и берите карту, которая выиграет вам число.</translation>
    </message>
    <message>
      <source>Look for numbers in which we are close. One card there can turn the game.</source>
      <translation>Ищите числа, где мы идём вровень. Одна карта там может решить всё.</translation>
    </message>
    <message>
      <source>When I have split, you throw a zone away. Throw away the cards that I need.</source>
      <translation>Когда делю я, вы сбрасываете одну зону. Сбрасывайте карты, которые нужны мне.</translation>
    </message>
    <message>
      <source>I split evenly, so no zone is a gift. Pick by the numbers that you need.</source>
      <translation>Я делю поровну, так что подарков не будет. Выбирайте по числам, которые нужны вам.</translation>
    </message>
    <message>
      <source>The big black zone is my bait. Look at which cards really score for you.</source>
      <translation>Большая чёрная зона — моя приманка. Смотрите, какие карты и правда принесут вам очки.</translation>
    </message>
    <message>
      <source>Count who has the most of each number. Forget the ones that you cannot catch.</source>
      <translation>Считайте, у кого больше карт каждого числа. Забудьте те, где уже не догнать.</translation>
    </message>
    <message>
      <source>Split so that two zones are good for you. I cannot block both.</source>
      <translation>Делите так, чтобы вам подходили две зоны. Обе мне не перекрыть.</translation>
    </message>
    <message>
      <source>I remember what you pick. Do not choose the same way every time.</source>
      <translation>Я запоминаю, что вы выбираете. Не выбирайте каждый раз одинаково.</translation>
    </message>
    <message>
      <source>{column}, leading</source>
      <translation>{column}, лидирует</translation>
    </message>
    <message>
      <source>joker</source>
      <translation>джокер</translation>
    </message>
    <message>
      <source>Done for this round</source>
      <translation>Ждёт конца раунда</translation>
    </message>
    <message>
      <source>Has the dividers</source>
      <translation>Делит в этом раунде</translation>
    </message>
    <message>
      <source>Have the most 7s? You score 7 points. The same for every number.</source>
      <translation>У кого больше всех семёрок, тот получает 7 очков. И так с каждым числом.</translation>
    </message>
    <message>
      <source>A joker counts as one more card of a number that you have.</source>
      <translation>Джокер — ещё одна карта с числом, которое у вас есть.</translation>
    </message>
    <message>
      <source>Someone has two more cards of this number than you.</source>
      <translation>У кого-то таких карт на две больше, чем у вас.</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Столбец</translation>
    </message>
    <message>
      <source>Still in the deck</source>
      <translation>Ещё в колоде</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Очки</translation>
    </message>
    <message>
      <source>Let us play the last three rounds of a game. Whoever ends with the most 8s gets 8 points, and so on for every number. A crown shows who has the most.</source>
      <translation>Сыграем три последних раунда. У кого в конце больше всех восьмёрок, тот получает 8 очков, и так с каждым числом. Корона показывает, у кого их больше.</translation>
    </message>
    <message>
      <source>The dots count the cards of a number. Your tags say how many you are ahead (+) or behind (−).</source>
      <translation>Точки показывают, сколько карт в столбце. Метки — на сколько вы впереди (+) или позади (−).</translation>
    </message>
    <message>
      <source>It is your turn to split the row into three zones. Drag the two dividers to the green marks, and press “Split here”.</source>
      <translation>Ваша очередь разделить ряд на три зоны. Перетащите два разделителя на зелёные метки и нажмите «Разделить».</translation>
    </message>
    <message>
      <source>The other player now throws one zone out. That happens only with two players.</source>
      <translation>Теперь соперник убирает одну зону. Так бывает только в игре вдвоём.</translation>
    </message>
    <message>
      <source>Now everyone secretly picks a zone. If nobody else picks yours, you get its cards. Pick the pink zone.</source>
      <translation>Теперь каждый тайно выбирает зону. Если вашу больше никто не выберет, её карты достанутся вам. Выберите розовую.</translation>
    </message>
    <message>
      <source>You are tied for the most 8s, so you both score them. A joker becomes any number that you have. Put it with your 8s, and you alone score them.</source>
      <translation>Восьмёрок у вас поровну, и очки получают оба. Джокер становится любым числом, которое у вас есть. Положите его к восьмёркам, и очки будут только вашими.</translation>
    </message>
    <message>
      <source>In the next round, the other player splits.</source>
      <translation>В следующем раунде ряд делит соперник.</translation>
    </message>
    <message>
      <source>Now you throw a zone out. The two 10s would help the other player, so choose white.</source>
      <translation>Теперь зону убираете вы. Две десятки помогли бы сопернику, поэтому выберите белую.</translation>
    </message>
    <message>
      <source>What if you both want the same zone? Pick pink, and find out!</source>
      <translation>А если вам обоим нужна одна и та же зона? Выберите розовую и узнаете!</translation>
    </message>
    <message>
      <source>You both wanted pink, so it was split again. Pick the 7, and see what happens.</source>
      <translation>Розовую зону выбрали оба, и её разделили заново. Выберите семёрку и посмотрите, что будет.</translation>
    </message>
    <message>
      <source>When two players want the same single card, nobody gets it. Now play the last round your own way!</source>
      <translation>Если двое хотят одну и ту же карту, она не достаётся никому. Последний раунд сыграйте как хотите!</translation>
    </message>
    <message>
      <source>The deck is empty, so every number was counted. That is the whole game!</source>
      <translation>Колода закончилась, и все числа подсчитаны. Вот и вся игра!</translation>
    </message>
    <message>
      <source>Split here</source>
      <translation>Разделить</translation>
    </message>
    <message>
      <source>Make three zones. Then everyone secretly picks one.</source>
      <translation>Сделайте три зоны. Потом каждый тайно выберет одну из них.</translation>
    </message>
    <message>
      <source>Only {names} are playing for these cards.</source>
      <translation>За эти карты спорят только {names}.</translation>
    </message>
    <message>
      <source>Make three zones. The other player removes one, and then you both pick.</source>
      <translation>Сделайте три зоны. Соперник уберёт одну, а потом вы оба выберете по зоне.</translation>
    </message>
    <message>
      <source>Left and Right move a divider, Up and Down take the other one, Enter confirms.</source>
      <translation>Стрелки влево и вправо двигают разделитель, вверх и вниз — выбирают другой, Enter — готово.</translation>
    </message>
    <message>
      <source>Your split: drag the two dividers</source>
      <translation>Ваша очередь делить: передвиньте два разделителя</translation>
    </message>
    <message>
      <source>Divider, after card {number}</source>
      <translation>Разделитель после карты {number}</translation>
    </message>
    <message>
      <source>If you win {cards}, your score stays {now}.</source>
      <translation>Если заберёте {cards}, счёт останется прежним: {now}.</translation>
    </message>
    <message>
      <source>If you win {cards}, your score goes from {now} to {then}.</source>
      <translation>Если заберёте {cards}, счёт вырастет с {now} до {then}.</translation>
    </message>
    <message>
      <source>A joker can add more.</source>
      <translation>Джокер может добавить ещё.</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Столбец {number}</translation>
    </message>
    <message>
      <source>Joker</source>
      <translation>Джокер</translation>
    </message>
    <message>
      <source>Put a joker in one of your columns</source>
      <translation>Положите джокера в один из своих столбцов</translation>
    </message>
    <message>
      <source>Tap it again to put the joker there.</source>
      <translation>Нажмите ещё раз, чтобы положить туда джокера.</translation>
    </message>
    <message>
      <source>It counts as that number for the rest of the game.</source>
      <translation>До конца игры он будет считаться этим числом.</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Столбцы</translation>
    </message>
    <message>
      <source>Choose the zone that nobody will get.</source>
      <translation>Выберите зону, которая никому не достанется.</translation>
    </message>
    <message>
      <source>Throw it out</source>
      <translation>Сбросить</translation>
    </message>
    <message>
      <source>These cards would leave the game: {cards}.</source>
      <translation>Из игры уйдут карты: {cards}.</translation>
    </message>
    <message>
      <source>Throw one zone out of the game</source>
      <translation>Уберите одну зону из игры</translation>
    </message>
    <message>
      <source>Pick the zone you want</source>
      <translation>Выберите зону, которую хотите забрать</translation>
    </message>
    <message>
      <source>Secretly press its number on the keyboard. Or all point on the count of three, and then tap.</source>
      <translation>Тайком нажмите клавишу с номером зоны. Или на счёт три все покажите пальцем, а потом нажмите.</translation>
    </message>
    <message>
      <source>Pick this zone</source>
      <translation>Выбрать эту зону</translation>
    </message>
    <message>
      <source>If nobody else picks it, the cards are yours. If someone does, it is split again, or lost if it is one card.</source>
      <translation>Если её больше никто не выберет, карты ваши. Иначе её разделят снова, а если карта одна — она пропадёт.</translation>
    </message>
    <message>
      <source>If someone else picks the same card, nobody gets it.</source>
      <translation>Если ту же карту выберет кто-то ещё, она не достанется никому.</translation>
    </message>
    <message>
      <source>If you both pick a single card, it goes to: {name}.</source>
      <translation>Если вы оба выберете одну карту, её получит {name}.</translation>
    </message>
    <message>
      <source>Drop it on the zone of the same colour.</source>
      <translation>Положите её на зону того же цвета.</translation>
    </message>
    <message>
      <source>Bid card: {zone}</source>
      <translation>Карта ставки: {zone}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Раунд {round} из {rounds}</translation>
    </message>
    <message>
      <source>Tied on points, so the player with the most columns wins.</source>
      <translation>Очков поровну, поэтому побеждает тот, у кого больше столбцов.</translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) in the deck</source>
      <translation>
        <numerusform>%n карта в колоде</numerusform>
        <numerusform>%n карты в колоде</numerusform>
        <numerusform>%n карт в колоде</numerusform>
      </translation>
    </message>
    <message>
      <source>Out of the game</source>
      <translation>Вне игры</translation>
    </message>
    <message>
      <source>To be split next</source>
      <translation>Потом делим эти</translation>
    </message>
    <message>
      <source>The aim: have the most of a number</source>
      <translation>Цель: собрать больше всех карт с одним числом</translation>
    </message>
    <message>
      <source>You collect cards with the numbers 1 to 10. At the end, whoever has the most 7s scores 7 points, and so on for every number. Players who tie each get the points.</source>
      <translation>Вы собираете карты с числами от 1 до 10. У кого в конце больше всех семёрок, тот получает 7 очков, и так с каждым числом. Если у лидеров карт поровну, очки получает каждый из них.</translation>
    </message>
    <message>
      <source>The deck has one 1, two 2s, and so on up to ten 10s, and 15 jokers.</source>
      <translation>В колоде одна единица, две двойки и так далее до десяти десяток, а ещё 15 джокеров.</translation>
    </message>
    <message>
      <source>1. One player splits</source>
      <translation>1. Один игрок делит ряд</translation>
    </message>
    <message>
      <source>Seven cards are turned up in a row, or nine with four players. With four players, the last round has seven. One player lays two dividers between them. That makes three zones, each with at least one card.</source>
      <translation>В ряд открывают семь карт, а при игре вчетвером — девять. В последнем раунде вчетвером карт тоже семь. Один игрок кладёт между ними два разделителя. Получаются три зоны, в каждой хотя бы одна карта.</translation>
    </message>
    <message>
      <source>With two players, the other player then throws one zone out of the game.</source>
      <translation>При игре вдвоём соперник после этого убирает одну зону из игры.</translation>
    </message>
    <message>
      <source>2. Everyone picks a zone</source>
      <translation>2. Каждый выбирает зону</translation>
    </message>
    <message>
      <source>All players choose in secret, and then show their picks together. Are you alone on a zone? Then its cards are yours. A zone that nobody picked leaves the game.</source>
      <translation>Все тайно выбирают зону и одновременно открывают карты ставок. Зону выбрали только вы? Тогда её карты ваши. Зона, которую никто не выбрал, уходит из игры.</translation>
    </message>
    <message>
      <source>3. The same zone? Split again!</source>
      <translation>3. Выбрали одну и ту же зону? Делим снова!</translation>
    </message>
    <message>
      <source>If several players pick a zone, the same player splits it again: into three zones, or two if it has two cards. Only those who wanted it pick again. If they want the same single card, nobody gets it.</source>
      <translation>Спорную зону делит тот же игрок: на три зоны, а если карт две — на две. Выбирают только те, кто за неё спорит. Если в спорной зоне всего одна карта, она не достаётся никому.</translation>
    </message>
    <message>
      <source>When all cards are taken or gone, the next player gets the dividers.</source>
      <translation>Когда в ряду не остаётся карт, разделители получает следующий игрок.</translation>
    </message>
    <message>
      <source>Jokers</source>
      <translation>Джокеры</translation>
    </message>
    <message>
      <source>Put a joker in one of your columns. It counts as that number and never moves. If you have no column yet, the joker waits for your first one.</source>
      <translation>Положите джокера в один из своих столбцов. Он считается этим числом и остаётся там навсегда. Если столбцов ещё нет, джокер ждёт первого.</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>Конец игры</translation>
    </message>
    <message>
      <source>When the deck is empty, that round is the last. The highest score wins. If there is a tie, the player with the most columns wins. If that is a tie too, the win is shared.</source>
      <translation>Когда колода опустеет, доигрывают последний раунд. Побеждает тот, у кого больше очков. При ничьей — тот, у кого больше столбцов. Если и их поровну, победа общая.</translation>
    </message>
    <message>
      <source>Our rulings</source>
      <translation>Наши уточнения</translation>
    </message>
    <message>
      <source>The rules that we found do not answer everything, so we decided:</source>
      <translation>В опубликованных описаниях об этом не сказано, поэтому мы решили так:</translation>
    </message>
    <message>
      <source>• Zones are white, pink and black from left to right. Two cards are split into a white zone and a black zone.</source>
      <translation>• Зоны идут слева направо: белая, розовая, чёрная. Две карты делятся на белую и чёрную зоны.</translation>
    </message>
    <message>
      <source>• With two players a zone must be thrown out, but only at the first split of a round.</source>
      <translation>• При игре вдвоём убирать зону обязательно, но только когда ряд делят первый раз за раунд.</translation>
    </message>
    <message>
      <source>• When two zones are split again, the left one is finished first, each by its own bidders.</source>
      <translation>• Если спорных зон две, сначала до конца разыгрывают левую. За каждую спорят только те, кто её выбрал.</translation>
    </message>
    <message>
      <source>• A joker cannot start a column, but may join one that you won together with it. You choose the column for each joker, also for one that waited. A joker without a column scores nothing.</source>
      <translation>• Джокер не может начать столбец, но его можно положить к картам, взятым вместе с ним. Столбец выбирают для каждого джокера, даже для того, который ждал. Джокер без столбца ничего не даёт.</translation>
    </message>
    <message>
      <source>• Players place their jokers at the same time, unseen, before any zone is split again.</source>
      <translation>• Игроки кладут джокеров одновременно и тайно, до нового деления зон.</translation>
    </message>
    <message>
      <source>With the keyboard</source>
      <translation>С клавиатуры</translation>
    </message>
    <message>
      <source>Arrows move a divider or the focus, and Enter confirms. 1, 2 and 3 pick the white, pink and black zone. A digit puts a joker in that column, with 0 for 10. Space skips the animation.</source>
      <translation>Стрелки двигают разделитель или рамку выбора, Enter подтверждает. Клавиши 1, 2 и 3 выбирают белую, розовую и чёрную зону. Цифра кладёт джокера в этот столбец, 0 означает 10. Пробел пропускает анимацию.</translation>
    </message>
    <message>
      <source>White</source>
      <translation>Белая</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Розовая</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>Чёрная</translation>
    </message>
    <message>
      <source>the {number}</source>
      <translation>«{number}»</translation>
    </message>
    <message>
      <source>a joker</source>
      <translation>джокера</translation>
    </message>
    <message numerus="yes">
      <source>%n joker(s)</source>
      <translation>
        <numerusform>%n джокер</numerusform>
        <numerusform>%n джокера</numerusform>
        <numerusform>%n джокеров</numerusform>
      </translation>
    </message>
    <message>
      <source>Round {round}: {cards}</source>
      <translation>Раунд {round}: {cards}</translation>
    </message>
    <message>
      <source>There is only one way to split.</source>
      <translation>Разделить можно только одним способом.</translation>
    </message>
    <message>
      <source>{name} splits.</source>
      <translation>{name} делит ряд.</translation>
    </message>
    <message>
      <source>{names} want the same zone.</source>
      <translation>{names} хотят одну и ту же зону.</translation>
    </message>
    <message>
      <source>Clash!</source>
      <translation>Спор!</translation>
    </message>
    <message>
      <source>No clash!</source>
      <translation>Споров нет!</translation>
    </message>
    <message>
      <source>{name} leads in {numbers}: +{points}.</source>
      <translation>{name} впереди по {numbers}: +{points}.</translation>
    </message>
    <message>
      <source>{name} shares the lead in {numbers}: +{points}.</source>
      <translation>{name} догоняет лидера ({numbers}): +{points}.</translation>
    </message>
    <message>
      <source>{name} loses the lead in {numbers}: −{points}.</source>
      <translation>{name} больше не впереди по {numbers}: −{points}.</translation>
    </message>
    <message>
      <source>{name} removes a zone: {cards}.</source>
      <translation>{name} убирает зону: {cards}.</translation>
    </message>
    <message>
      <source>Both want {cards}. Nothing goes to waste, so {name} gets it.</source>
      <translation>Выбор совпал: {cards}. Ничто не пропадает, и карту получает {name}.</translation>
    </message>
    <message>
      <source>{name} takes {cards}.</source>
      <translation>{name} забирает {cards}.</translation>
    </message>
    <message>
      <source>{zone} was not picked, and leaves the game: {cards}.</source>
      <translation>{zone} зона никем не выбрана и уходит из игры: {cards}.</translation>
    </message>
    <message>
      <source>{names} want the same single card, so nobody gets it.</source>
      <translation>{names} хотят одну и ту же карту, и она не достаётся никому.</translation>
    </message>
    <message>
      <source>{names} chose the same zone. It is split again!</source>
      <translation>{names} выбрали одну и ту же зону. Делим её снова!</translation>
    </message>
    <message>
      <source>Column {number}: nobody scores.</source>
      <translation>Столбец {number}: очков никто не получает.</translation>
    </message>
    <message>
      <source>Column {number} scores for: {names}.</source>
      <translation>Очки за столбец {number}: {names}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} puts %n joker(s) in column {number}.</source>
      <translation>
        <numerusform>{name} кладёт %n джокера в столбец {number}.</numerusform>
        <numerusform>{name} кладёт %n джокера в столбец {number}.</numerusform>
        <numerusform>{name} кладёт %n джокеров в столбец {number}.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} puts jokers in columns {numbers}.</source>
      <translation>{name} кладёт джокеров в столбцы {numbers}.</translation>
    </message>
    <message>
      <source>Objectives</source>
      <translation>Задания</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Добавить</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>Our list of Splito's objectives is partly a guess. If you own the box, you can correct it here.</source>
      <translation>Часть заданий «Сплито» нам пришлось угадывать. Если у вас есть настольная игра, список можно исправить здесь.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Сохранить</translation>
    </message>
    <message>
      <source>Your own box</source>
      <translation>Своя коробка</translation>
    </message>
    <message>
      <source>Standard list</source>
      <translation>Исходный список</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Импорт</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Экспорт</translation>
    </message>
    <message>
      <source>Your changes have not been saved. Leave anyway?</source>
      <translation>Изменения не сохранены. Всё равно выйти?</translation>
    </message>
    <message>
      <source>Saved. New games of Splito use this list, also for your guests.</source>
      <translation>Сохранено. Новые игры в «Сплито» пойдут с этим списком, и у гостей тоже.</translation>
    </message>
    <message>
      <source>More than any other zone</source>
      <translation>Больше, чем в других зонах</translation>
    </message>
    <message>
      <source>Exactly so many (or none)</source>
      <translation>Ровно столько (или ни одной)</translation>
    </message>
    <message>
      <source>At least one of each</source>
      <translation>Хотя бы по одной</translation>
    </message>
    <message>
      <source>Exactly so many different</source>
      <translation>Ровно столько разных</translation>
    </message>
    <message>
      <source>At least so many cards</source>
      <translation>Столько карт или больше</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Условие</translation>
    </message>
    <message>
      <source>Which cards</source>
      <translation>Какие карты</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Числа</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Цвета</translation>
    </message>
    <message>
      <source>How many</source>
      <translation>Сколько</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Star</source>
      <translation>Звезда</translation>
    </message>
    <message>
      <source>Moon</source>
      <translation>Луна</translation>
    </message>
    <message>
      <source>Symbol</source>
      <translation>Символ</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Новая игра</translation>
    </message>
    <message>
      <source>Splito score pad</source>
      <translation>Блокнот для подсчёта очков в «Сплито»</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Игроки</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Игрок {number}</translation>
    </message>
    <message>
      <source>Points of the zone between players {one} and {other}</source>
      <translation>Очки зоны между игроками {one} и {other}</translation>
    </message>
    <message>
      <source>Value cards</source>
      <translation>Обычные карты</translation>
    </message>
    <message>
      <source>Type each zone's points in the box between its two players.</source>
      <translation>Впишите очки каждой зоны в клетку между её игроками.</translation>
    </message>
    <message>
      <source>Tied on points! Count the value cards in each of these players' two zones: the fewest wins.</source>
      <translation>Очков поровну! Посчитайте обычные карты в двух зонах каждого из этих игроков: побеждает тот, у кого меньше.</translation>
    </message>
    <message>
      <source>it is not a list of objectives</source>
      <translation>это не список заданий</translation>
    </message>
    <message>
      <source>Most blue</source>
      <translation>Больше всех синих</translation>
    </message>
    <message>
      <source>Splito</source>
      <translation>Сплито</translation>
    </message>
    <message>
      <source>Team up with both neighbours, and win alone.</source>
      <translation>Помогайте соседям, а побеждайте сами.</translation>
    </message>
    <message>
      <source>Splito was designed by Romaric Galonnier and Luc Rémond and is published by Blam!</source>
      <translation>Авторы игры «Сплито» — Ромарик Галонье и Люк Ремон, издатель — Blam!</translation>
    </message>
    <message>
      <source>“{card}” is not in this hand</source>
      <translation>карты «{card}» нет в этой руке</translation>
    </message>
    <message>
      <source>the list holds more than {limit} objectives</source>
      <translation>в списке больше {limit} заданий</translation>
    </message>
    <message>
      <source>two cards are called “{card}”</source>
      <translation>две карты называются «{card}»</translation>
    </message>
    <message>
      <source>objective “{card}” asks for “{trait}”, which is neither a value nor a colour</source>
      <translation>в задании «{card}» указано «{trait}», а это не число и не цвет</translation>
    </message>
    <message>
      <source>The list needs at least one objective with a star and one with a moon, to be the common objectives.</source>
      <translation>В списке должно быть хотя бы одно задание со звездой и одно с луной: из них выбирают общие задания.</translation>
    </message>
    <message>
      <source>Too few cards for a table of {seats}: the list needs {needed} objectives, and has {count}.</source>
      <translation>На {seats} игроков не хватает карт. Нужно заданий: {needed}, а в списке их {count}.</translation>
    </message>
    <message>
      <source>each seat needs a hand of 13 cards</source>
      <translation>у каждого игрока должно быть 13 карт</translation>
    </message>
    <message>
      <source>“{card}” is dealt more often than the box holds it</source>
      <translation>карт «{card}» роздано больше, чем есть в коробке</translation>
    </message>
    <message>
      <source>the common objectives must be one star card and one moon card</source>
      <translation>общими заданиями должны быть одна карта со звездой и одна с луной</translation>
    </message>
    <message>
      <source>{card} to the left</source>
      <translation>{card} — в левую зону</translation>
    </message>
    <message>
      <source>{card} to the right</source>
      <translation>{card} — в правую зону</translation>
    </message>
    <message>
      <source>It probably will not score, but it does no harm there and nobody else gets it.</source>
      <translation>Это задание вряд ли принесёт очки, зато не навредит и не достанется другим.</translation>
    </message>
    <message>
      <source>It is as good as certain to score there.</source>
      <translation>Там это задание почти наверняка принесёт очки.</translation>
    </message>
    <message>
      <source>Its chance to score there is about {chance}.</source>
      <translation>Шанс выполнить там это задание — около {chance}.</translation>
    </message>
    <message>
      <source>It does your zones the least harm.</source>
      <translation>Этот ход меньше всего вредит вашим зонам.</translation>
    </message>
    <message>
      <source>It keeps “{kept}” safe.</source>
      <translation>Так сохранится задание «{kept}».</translation>
    </message>
    <message>
      <source>It makes “{helped}” more likely to score.</source>
      <translation>Так вырастут шансы выполнить задание «{helped}».</translation>
    </message>
    <message>
      <source>It helps “{helped}” and keeps “{kept}”.</source>
      <translation>Так легче выполнить «{helped}», и не сорвётся «{kept}».</translation>
    </message>
    <message>
      <source>It completes “{made}” and keeps “{kept}”.</source>
      <translation>Так вы выполните задание «{made}» и сохраните «{kept}».</translation>
    </message>
    <message>
      <source>It completes “{made}”.</source>
      <translation>Так вы выполните задание «{made}».</translation>
    </message>
    <message>
      <source>Plays objectives, and hopes for the best.</source>
      <translation>Кладёт задания и надеется на лучшее.</translation>
    </message>
    <message>
      <source>Mostly plays to her left, and forgets the other side.</source>
      <translation>Обычно кладёт влево, а про другую зону забывает.</translation>
    </message>
    <message>
      <source>Loves fives and sixes.</source>
      <translation>Обожает пятёрки и шестёрки.</translation>
    </message>
    <message>
      <source>Loves ones and twos.</source>
      <translation>Обожает единицы и двойки.</translation>
    </message>
    <message>
      <source>Adds colours that a zone already has.</source>
      <translation>Добавляет цвета, которые в зоне уже есть.</translation>
    </message>
    <message>
      <source>Thinks hard, but loves red cards.</source>
      <translation>Думает всерьёз, но обожает красные карты.</translation>
    </message>
    <message>
      <source>Makes his best zone even better.</source>
      <translation>Делает свою лучшую зону ещё лучше.</translation>
    </message>
    <message>
      <source>Looks after the weaker zone.</source>
      <translation>Заботится о слабой зоне.</translation>
    </message>
    <message>
      <source>Leans to her right. Gives nothing away.</source>
      <translation>Чаще кладёт вправо. Ничего не отдаст.</translation>
    </message>
    <message>
      <source>Loves a race for the most. Gives nothing away.</source>
      <translation>Любит задания «больше всех». Ничего не отдаст.</translation>
    </message>
    <message>
      <source>Good neighbour</source>
      <translation>Добрый сосед</translation>
    </message>
    <message>
      <source>Win a game of Splito.</source>
      <translation>Выиграйте в Сплито.</translation>
    </message>
    <message>
      <source>In balance</source>
      <translation>Равновесие</translation>
    </message>
    <message>
      <source>Have 6 points or more in both zones.</source>
      <translation>Наберите не меньше 6 очков в обеих зонах.</translation>
    </message>
    <message>
      <source>Prize catcher</source>
      <translation>Ловец призов</translation>
    </message>
    <message>
      <source>Win a common objective.</source>
      <translation>Заберите общее задание.</translation>
    </message>
    <message>
      <source>Racer</source>
      <translation>Гонщик</translation>
    </message>
    <message>
      <source>Meet three objectives that ask for the most.</source>
      <translation>Выполните три задания «Больше всех».</translation>
    </message>
    <message>
      <source>Keep out!</source>
      <translation>Вход закрыт!</translation>
    </message>
    <message>
      <source>Meet two objectives that forbid a card.</source>
      <translation>Выполните два задания с запретом.</translation>
    </message>
    <message>
      <source>On the dot</source>
      <translation>Точь-в-точь</translation>
    </message>
    <message>
      <source>Meet an objective that asks for an exact number.</source>
      <translation>Выполните задание на точное количество.</translation>
    </message>
    <message>
      <source>Nothing wasted</source>
      <translation>Ничего лишнего</translation>
    </message>
    <message>
      <source>Meet all the objectives in a zone that has four or more.</source>
      <translation>Выполните все задания в зоне, где их четыре или больше.</translation>
    </message>
    <message>
      <source>A hundred</source>
      <translation>Сотня</translation>
    </message>
    <message>
      <source>Score 100 points in Splito.</source>
      <translation>Наберите 100 очков в Сплито.</translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in the zone on your left.</source>
      <translation>
        <numerusform>Наберите %n очко в зоне слева от вас.</numerusform>
        <numerusform>Наберите %n очка в зоне слева от вас.</numerusform>
        <numerusform>Наберите %n очков в зоне слева от вас.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in the zone on your right.</source>
      <translation>
        <numerusform>Наберите %n очко в зоне справа от вас.</numerusform>
        <numerusform>Наберите %n очка в зоне справа от вас.</numerusform>
        <numerusform>Наберите %n очков в зоне справа от вас.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>End with %n point(s) in each of your two zones.</source>
      <translation>
        <numerusform>Наберите %n очко в каждой из двух своих зон.</numerusform>
        <numerusform>Наберите %n очка в каждой из двух своих зон.</numerusform>
        <numerusform>Наберите %n очков в каждой из двух своих зон.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Meet %n objective(s) in your two zones.</source>
      <translation>
        <numerusform>Выполните %n задание в двух своих зонах.</numerusform>
        <numerusform>Выполните %n задания в двух своих зонах.</numerusform>
        <numerusform>Выполните %n заданий в двух своих зонах.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your two zones are multiplied, so a zero spoils it all. Help the weaker one.</source>
      <translation>Очки двух зон перемножаются, и ноль портит всё. Помогайте слабой зоне.</translation>
    </message>
    <message>
      <source>Lay an objective in a zone that already has its cards.</source>
      <translation>Кладите задание в ту зону, где уже есть нужные карты.</translation>
    </message>
    <message>
      <source>Four times four is more than seven times one. Keep your zones even.</source>
      <translation>Четырежды четыре больше, чем семью один. Держите зоны вровень.</translation>
    </message>
    <message>
      <source>I love fives and sixes. Give our zone objectives that ask for them.</source>
      <translation>Я люблю пятёрки и шестёрки. Кладите в нашу зону задания, где они нужны.</translation>
    </message>
    <message>
      <source>One card too many spoils an exact number. Put spare cards in your other zone.</source>
      <translation>Одна лишняя карта портит точный счёт. Кладите лишнее в другую свою зону.</translation>
    </message>
    <message>
      <source>One more point in your weaker zone is worth the most.</source>
      <translation>Больше всего даёт лишнее очко в вашей слабой зоне.</translation>
    </message>
    <message>
      <source>To have the most, you must beat every other zone. Count their cards too.</source>
      <translation>Чтобы было больше всех, надо обойти все другие зоны. Считайте и их карты.</translation>
    </message>
    <message>
      <source>Ask the neighbour on your right to play on your side. It helps!</source>
      <translation>Попросите соседа справа сыграть в вашу сторону. Это помогает!</translation>
    </message>
    <message>
      <source>Before each card, look which of your zones has fewer points.</source>
      <translation>Перед каждым ходом смотрите, в какой из ваших зон меньше очков.</translation>
    </message>
    <message>
      <source>I feed my best zone. Make ours the best, and I will help you.</source>
      <translation>Я кормлю свою лучшую зону. Сделайте лучшей нашу, и я помогу.</translation>
    </message>
    <message>
      <source>The hands go round. If two cards are good, one may come back, or a neighbour may play it.</source>
      <translation>Карты идут по кругу. Если хороши две, вторая может вернуться, или её сыграет сосед.</translation>
    </message>
    <message>
      <source>A card that hurts one zone may do no harm in the other.</source>
      <translation>Карта, которая вредит одной зоне, в другой может быть безвредна.</translation>
    </message>
    <message>
      <source>Points in a zone help its other owner too. Gain yours with whoever is behind.</source>
      <translation>Очки зоны помогают и соседу. Набирайте свои вместе с тем, кто отстаёт.</translation>
    </message>
    <message>
      <source>Let us play the last seven rounds of a game. The two nearest zones are yours: you share one with each neighbour. The cards in them score nothing yet.</source>
      <translation>Сыграем семь последних раундов. Две ближние зоны — ваши: каждую вы делите с одним из соседей. Карты в них пока не дают очков.</translation>
    </message>
    <message>
      <source>Points come from objectives. Your left zone has more red cards than any other zone, so drag “Most red” there.</source>
      <translation>Очки дают за задания. В вашей левой зоне красных карт больше, чем в других. Перетащите туда задание «Больше всех красных».</translation>
    </message>
    <message>
      <source>Three points for that zone! Then everyone passed their hand to the left, so you have new cards.</source>
      <translation>Три очка этой зоне! Потом все передали карты налево, и у вас теперь новые.</translation>
    </message>
    <message>
      <source>In a tie for the most, nobody scores. Whenever one card could tie you, an orange mark appears.</source>
      <translation>Если карт поровну, очков не получает никто. Когда вас можно догнать одной картой, появится оранжевый значок.</translation>
    </message>
    <message>
      <source>Any zone can win the two objectives in the middle: one with a star, and one with a moon. No zone has blue yet, so play the blue 5 on your left.</source>
      <translation>Два задания в середине, со звездой и с луной, может выполнить любая зона. Синих карт ещё нет, так что положите синюю пятёрку влево.</translation>
    </message>
    <message>
      <source>Your score is left times right, and 6 × 0 is still 0! Your right zone has exactly two 1s, so play “Exactly two 1s” there.</source>
      <translation>Очки левой зоны умножаются на очки правой, а 6 × 0 — это всё ещё 0! Справа у вас ровно две единицы. Положите туда задание «Ровно две единицы».</translation>
    </message>
    <message>
      <source>Now you have 6 × 2 = 12. The orange 4 can win the other common objective. Play it on your right, where points help you most.</source>
      <translation>Теперь у вас 6 × 2 = 12. Оранжевой четвёркой можно выполнить второе общее задание. Положите её вправо: там очки нужнее.</translation>
    </message>
    <message>
      <source>That made 6 × 5 = 30! Two good zones beat one. Now play the last three cards your own way.</source>
      <translation>Получилось 6 × 5 = 30! Две хорошие зоны лучше одной. Последние три карты сыграйте по-своему.</translation>
    </message>
    <message>
      <source>All cards have been played, and the highest score wins. That is the whole game!</source>
      <translation>Все карты сыграны, и побеждает тот, у кого больше очков. Вот и вся игра!</translation>
    </message>
    <message>
      <source>{now} › {then} for now</source>
      <translation>Пока что {now} › {then}</translation>
    </message>
    <message>
      <source>Left: {left}. Right: {right}.</source>
      <translation>Слева: {left}. Справа: {right}.</translation>
    </message>
    <message>
      <source>Play left</source>
      <translation>Влево</translation>
    </message>
    <message>
      <source>Play right</source>
      <translation>Вправо</translation>
    </message>
    <message>
      <source>You + {name}</source>
      <translation>Вы + {name}</translation>
    </message>
    <message>
      <source>Common objectives: {cards}.</source>
      <translation>Общие задания: {cards}.</translation>
    </message>
    <message>
      <source>{name} plays {card} (zone {zone}).</source>
      <translation>{name} кладёт в зону «{zone}» карту: {card}.</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Раунд {round}</translation>
    </message>
    <message numerus="yes">
      <source>Zone {zone}: %n point(s).</source>
      <translation>
        <numerusform>Зона «{zone}»: %n очко.</numerusform>
        <numerusform>Зона «{zone}»: %n очка.</numerusform>
        <numerusform>Зона «{zone}»: %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <source>your “{objective}”</source>
      <translation>ваше задание «{objective}»</translation>
    </message>
    <message>
      <source>the objective “{objective}”</source>
      <translation>задание «{objective}»</translation>
    </message>
    <message>
      <source>You play “{objective}”, and it scores: {points}</source>
      <translation>Вы кладёте «{objective}», и задание выполнено: {points}</translation>
    </message>
    <message>
      <source>{name} plays “{objective}”, and it scores: {points}</source>
      <translation>{name} кладёт «{objective}», и задание выполнено: {points}</translation>
    </message>
    <message>
      <source>{cards} completes {goal}: {points}</source>
      <translation>{cards} выполняет {goal}: {points}</translation>
    </message>
    <message>
      <source>{cards} ties {goal}: {points}</source>
      <translation>{cards} — ничья! Пропадает {goal}: {points}</translation>
    </message>
    <message>
      <source>{cards} beats {goal}: {points}</source>
      <translation>{cards} перебивает {goal}: {points}</translation>
    </message>
    <message>
      <source>{cards} breaks {goal}: {points}</source>
      <translation>{cards} срывает {goal}: {points}</translation>
    </message>
    <message>
      <source>{cards} complete {goal}: {points}</source>
      <translation>{cards} выполняют {goal}: {points}</translation>
    </message>
    <message>
      <source>{cards} break {goal}: {points}</source>
      <translation>{cards} срывают {goal}: {points}</translation>
    </message>
    <message numerus="yes">
      <source>And %n more change(s). Your score goes from {then} to {now}.</source>
      <translation>
        <numerusform>И ещё %n изменение. Ваш счёт: было {then}, стало {now}.</numerusform>
        <numerusform>И ещё %n изменения. Ваш счёт: было {then}, стало {now}.</numerusform>
        <numerusform>И ещё %n изменений. Ваш счёт: было {then}, стало {now}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>And %n more change(s).</source>
      <translation>
        <numerusform>И ещё %n изменение.</numerusform>
        <numerusform>И ещё %n изменения.</numerusform>
        <numerusform>И ещё %n изменений.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your left zone goes from {then} to {now}.</source>
      <translation>В вашей левой зоне было {then}, стало {now}.</translation>
    </message>
    <message>
      <source>Your right zone goes from {then} to {now}.</source>
      <translation>В вашей правой зоне было {then}, стало {now}.</translation>
    </message>
    <message>
      <source>Zone {zone} goes from {then} to {now}.</source>
      <translation>В зоне «{zone}» было {then}, стало {now}.</translation>
    </message>
    <message>
      <source>your {card}</source>
      <translation>{card} (вы)</translation>
    </message>
    <message>
      <source>{name}'s {card}</source>
      <translation>{card} ({name})</translation>
    </message>
    <message>
      <source>leading</source>
      <translation>лидирует</translation>
    </message>
    <message>
      <source>Tied: nobody</source>
      <translation>ничья</translation>
    </message>
    <message>
      <source>nobody yet</source>
      <translation>ни у кого</translation>
    </message>
    <message>
      <source>For any zone. {explanation} Now: {holder}.</source>
      <translation>Для любой зоны. {explanation} Сейчас: {holder}.</translation>
    </message>
    <message>
      <source>Common objectives</source>
      <translation>Общие задания</translation>
    </message>
    <message>
      <source>Left zone</source>
      <translation>Левая зона</translation>
    </message>
    <message>
      <source>Right zone</source>
      <translation>Правая зона</translation>
    </message>
    <message>
      <source>Tied on points, so the player with the fewest value cards wins.</source>
      <translation>Очков поровну, поэтому побеждает тот, у кого меньше обычных карт.</translation>
    </message>
    <message>
      <source>The other zones</source>
      <translation>Другие зоны</translation>
    </message>
    <message>
      <source>Everyone shows their card</source>
      <translation>Все открывают карты</translation>
    </message>
    <message>
      <source>Everyone passes their cards to the left</source>
      <translation>Карты передаются соседу слева</translation>
    </message>
    <message>
      <source>Play one card in your left or your right zone</source>
      <translation>Положите одну карту в свою левую или правую зону</translation>
    </message>
    <message>
      <source>Your score is your left zone times your right zone, so look after both.</source>
      <translation>Очки левой зоны умножаются на очки правой, так что заботьтесь об обеих.</translation>
    </message>
    <message>
      <source>Play one card in a zone beside you</source>
      <translation>Положите одну карту в зону рядом с вами</translation>
    </message>
    <message>
      <source>The points of your two zones are multiplied, so look after both.</source>
      <translation>Очки двух ваших зон перемножаются, так что заботьтесь об обеих.</translation>
    </message>
    <message>
      <source>Enter picks a card up. 1 plays it left, 2 plays it right.</source>
      <translation>Enter — взять карту, 1 — положить влево, 2 — вправо.</translation>
    </message>
    <message>
      <source>Left or right?</source>
      <translation>Влево или вправо?</translation>
    </message>
    <message>
      <source>This holds only for now: the others' cards can change it.</source>
      <translation>Это пока не точно: чужие карты могут всё изменить.</translation>
    </message>
    <message>
      <source>Tap the players to see the other zones.</source>
      <translation>Нажмите на игроков, чтобы увидеть другие зоны.</translation>
    </message>
    <message>
      <source>Face-down card: {name}</source>
      <translation>Закрытая карта: {name}</translation>
    </message>
    <message>
      <source>The aim: two good zones</source>
      <translation>Цель: две хорошие зоны</translation>
    </message>
    <message>
      <source>You share one zone with your left neighbour and one with your right neighbour. At the end, your score is the points of one zone times the points of the other.</source>
      <translation>Одна зона у вас общая с соседом слева, другая — с соседом справа. В конце игры очки одной зоны умножаются на очки другой. Это и есть ваш счёт.</translation>
    </message>
    <message>
      <source>7 × 5 makes 35, but 12 × 0 makes nothing. Look after both sides!</source>
      <translation>7 × 5 — это 35, а 12 × 0 — ничего. Заботьтесь об обеих зонах!</translation>
    </message>
    <message>
      <source>Play a card, pass the rest</source>
      <translation>Сыграйте карту, остальные передайте</translation>
    </message>
    <message>
      <source>Everyone starts with 13 cards. Lay one face down in your left or your right zone. All cards are shown together. Then pass the rest of your hand to the left.</source>
      <translation>У каждого в начале 13 карт. Положите одну рубашкой вверх в свою левую или правую зону. Все карты открывают одновременно. Остальные карты передайте соседу слева.</translation>
    </message>
    <message>
      <source>You may ask a neighbour to play on your side, but you may not name cards.</source>
      <translation>Можно просить соседа положить карту в вашу с ним зону, но называть карты нельзя.</translation>
    </message>
    <message>
      <source>Objectives bring the points</source>
      <translation>Очки дают за задания</translation>
    </message>
    <message>
      <source>Value cards have a number and a colour, and score nothing by themselves. An objective scores for its zone if the cards there meet it at the end. If they do not, it costs nothing.</source>
      <translation>На обычных картах есть число и цвет, сами по себе они очков не дают. Карта задания приносит очки своей зоне, если в конце игры задание выполнено. Если нет, штрафа не будет.</translation>
    </message>
    <message>
      <source>One value card can help many objectives.</source>
      <translation>Одна обычная карта может пригодиться сразу для нескольких заданий.</translation>
    </message>
    <message>
      <source>Reading an objective</source>
      <translation>Как читать задание</translation>
    </message>
    <message>
      <source>Crown: have more of these cards than any other zone. Red sign: have none. Two alike: have exactly two. Several signs: have at least one of each.</source>
      <translation>Корона: таких карт должно быть больше, чем в любой другой зоне. Красный знак запрета: ни одной такой карты. Два одинаковых значка: ровно две. Несколько разных: хотя бы по одной карте каждого вида.</translation>
    </message>
    <message>
      <source>The gold coin shows the points.</source>
      <translation>На золотой монете написаны очки.</translation>
    </message>
    <message>
      <source>Two objectives lie in the middle, one with a star and one with a moon. Each goes to the zone that meets it at the end. If zones tie for it, or several meet it, none gets it.</source>
      <translation>В центре лежат два задания: одно со звездой, другое с луной. Каждое достаётся зоне, которая выполнит его к концу игры. Если вышла ничья или задание выполнили сразу несколько зон, оно не достаётся никому.</translation>
    </message>
    <message>
      <source>After 13 rounds the highest score wins. If there is a tie, the player with the fewest value cards in their two zones wins.</source>
      <translation>После 13 раундов побеждает тот, у кого больше очков. При ничьей — тот, у кого в двух зонах меньше обычных карт.</translation>
    </message>
    <message>
      <source>• You may take your card back until everyone has chosen.</source>
      <translation>• Карту можно забрать назад, пока не выбрали все.</translation>
    </message>
    <message>
      <source>• When a zone's cards are counted, its objectives count too, but common objectives do not.</source>
      <translation>• При подсчёте карт в зоне учитываются и её карты заданий, а общие задания — нет.</translation>
    </message>
    <message>
      <source>• If there is a tie in value cards as well, the win is shared.</source>
      <translation>• Если и обычных карт поровну, победа общая.</translation>
    </message>
    <message>
      <source>No complete list of the 37 objectives is public. Ours is a reconstruction from reviews, so some cards may differ from those in the box.</source>
      <translation>Полный список 37 заданий не опубликован. Наш восстановлен по обзорам, поэтому некоторые карты могут отличаться от карт в коробке.</translation>
    </message>
    <message>
      <source>Arrows move along your hand and up to the zones. Enter picks a card up, and Esc puts it down. 1 plays it left and 2 plays it right. Space skips the animation.</source>
      <translation>Стрелками выбирайте карты в руке и зоны над ними. Enter берёт карту, Esc кладёт её обратно. Клавиша 1 кладёт её в левую зону, 2 — в правую. Пробел пропускает анимацию.</translation>
    </message>
    <message>
      <source>red</source>
      <translation>красный</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>оранжевый</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>жёлтый</translation>
    </message>
    <message>
      <source>green</source>
      <translation>зелёный</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>синий</translation>
    </message>
    <message>
      <source>black</source>
      <translation>чёрный</translation>
    </message>
    <message>
      <source>“{objective}”</source>
      <translation>«{objective}»</translation>
    </message>
    <message>
      <source>red {value}</source>
      <translation>красная {value}</translation>
    </message>
    <message>
      <source>orange {value}</source>
      <translation>оранжевая {value}</translation>
    </message>
    <message>
      <source>yellow {value}</source>
      <translation>жёлтая {value}</translation>
    </message>
    <message>
      <source>green {value}</source>
      <translation>зелёная {value}</translation>
    </message>
    <message>
      <source>blue {value}</source>
      <translation>синяя {value}</translation>
    </message>
    <message>
      <source>black {value}</source>
      <translation>чёрная {value}</translation>
    </message>
    <message>
      <source>Exactly {count} × {trait}</source>
      <translation>Ровно {count} × {trait}</translation>
    </message>
    <message>
      <source>Every number</source>
      <translation>Все числа</translation>
    </message>
    <message>
      <source>Every colour</source>
      <translation>Все цвета</translation>
    </message>
    <message>
      <source>One of each: {traits}</source>
      <translation>По одной: {traits}</translation>
    </message>
    <message numerus="yes">
      <source>Exactly %n value(s)</source>
      <translation>
        <numerusform>Ровно %n число</numerusform>
        <numerusform>Ровно %n разных числа</numerusform>
        <numerusform>Ровно %n разных чисел</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Exactly %n colour(s)</source>
      <translation>
        <numerusform>Ровно %n цвет</numerusform>
        <numerusform>Ровно %n цвета</numerusform>
        <numerusform>Ровно %n цветов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) or more</source>
      <translation>
        <numerusform>Не меньше %n карты</numerusform>
        <numerusform>Не меньше %n карт</numerusform>
        <numerusform>Не меньше %n карт</numerusform>
      </translation>
    </message>
    <message>
      <source>One of each</source>
      <translation>Все по одной</translation>
    </message>
    <message>
      <source>Most 1s</source>
      <translation>Больше всех единиц</translation>
    </message>
    <message>
      <source>Most 2s</source>
      <translation>Больше всех двоек</translation>
    </message>
    <message>
      <source>Most 3s</source>
      <translation>Больше всех троек</translation>
    </message>
    <message>
      <source>Most 4s</source>
      <translation>Больше всех четвёрок</translation>
    </message>
    <message>
      <source>Most 5s</source>
      <translation>Больше всех пятёрок</translation>
    </message>
    <message>
      <source>Most 6s</source>
      <translation>Больше всех шестёрок</translation>
    </message>
    <message>
      <source>Most red</source>
      <translation>Больше всех красных</translation>
    </message>
    <message>
      <source>Most orange</source>
      <translation>Больше всех оранжевых</translation>
    </message>
    <message>
      <source>Most yellow</source>
      <translation>Больше всех жёлтых</translation>
    </message>
    <message>
      <source>Most green</source>
      <translation>Больше всех зелёных</translation>
    </message>
    <message>
      <source>Most black</source>
      <translation>Больше всех чёрных</translation>
    </message>
    <message>
      <source>No 1s</source>
      <translation>Без единиц</translation>
    </message>
    <message>
      <source>No 2s</source>
      <translation>Без двоек</translation>
    </message>
    <message>
      <source>No 3s</source>
      <translation>Без троек</translation>
    </message>
    <message>
      <source>No 4s</source>
      <translation>Без четвёрок</translation>
    </message>
    <message>
      <source>No 5s</source>
      <translation>Без пятёрок</translation>
    </message>
    <message>
      <source>No 6s</source>
      <translation>Без шестёрок</translation>
    </message>
    <message>
      <source>No red</source>
      <translation>Без красных</translation>
    </message>
    <message>
      <source>No orange</source>
      <translation>Без оранжевых</translation>
    </message>
    <message>
      <source>No yellow</source>
      <translation>Без жёлтых</translation>
    </message>
    <message>
      <source>No green</source>
      <translation>Без зелёных</translation>
    </message>
    <message>
      <source>No blue</source>
      <translation>Без синих</translation>
    </message>
    <message>
      <source>No black</source>
      <translation>Без чёрных</translation>
    </message>
    <message>
      <source>Exactly two 1s</source>
      <translation>Ровно две единицы</translation>
    </message>
    <message>
      <source>Exactly two 2s</source>
      <translation>Ровно две двойки</translation>
    </message>
    <message>
      <source>Exactly two 3s</source>
      <translation>Ровно две тройки</translation>
    </message>
    <message>
      <source>Exactly two 4s</source>
      <translation>Ровно две четвёрки</translation>
    </message>
    <message>
      <source>Exactly two 5s</source>
      <translation>Ровно две пятёрки</translation>
    </message>
    <message>
      <source>Exactly two 6s</source>
      <translation>Ровно две шестёрки</translation>
    </message>
    <message>
      <source>Its zone must end with more of these cards than any other zone.</source>
      <translation>В конце игры в этой зоне должно быть больше таких карт, чем в любой другой.</translation>
    </message>
    <message>
      <source>Its zone must end without any of these cards.</source>
      <translation>В конце игры в этой зоне не должно быть таких карт.</translation>
    </message>
    <message>
      <source>Its zone must end with exactly that many: no more, no fewer.</source>
      <translation>В конце игры в этой зоне должно быть ровно столько: не больше и не меньше.</translation>
    </message>
    <message>
      <source>Its zone must end with at least one card of each.</source>
      <translation>В конце игры в этой зоне должно быть хотя бы по одной карте каждого вида.</translation>
    </message>
    <message>
      <source>Its zone must end with exactly that many different ones.</source>
      <translation>В конце игры в этой зоне должно быть ровно столько разных цветов или чисел.</translation>
    </message>
    <message>
      <source>Its zone must end with at least that many cards, objectives included.</source>
      <translation>В конце игры в этой зоне должно быть столько карт или больше, считая карты заданий.</translation>
    </message>
    <message numerus="yes">
      <source>{objective}: %n point(s). {rule}</source>
      <translation>
        <numerusform>{objective}: %n очко. {rule}</numerusform>
        <numerusform>{objective}: %n очка. {rule}</numerusform>
        <numerusform>{objective}: %n очков. {rule}</numerusform>
      </translation>
    </message>
    <message>
      <source>{have} against {best}</source>
      <translation>{have} против {best}</translation>
    </message>
    <message>
      <source>none so far</source>
      <translation>пока ни одной</translation>
    </message>
    <message>
      <source>{count} too many</source>
      <translation>лишних: {count}</translation>
    </message>
    <message>
      <source>{have} of {target}</source>
      <translation>{have} из {target}</translation>
    </message>
    <message>
      <source>{explanation} Met for now: {status}.</source>
      <translation>{explanation} Пока выполнено: {status}.</translation>
    </message>
    <message>
      <source>{explanation} Not met: {status}.</source>
      <translation>{explanation} Не выполнено: {status}.</translation>
    </message>
    <message>
      <source>Completes {gains}, but breaks {losses}</source>
      <translation>Будет выполнено: {gains}. Сорвётся: {losses}</translation>
    </message>
    <message>
      <source>Completes {gains}, but one card can tie it</source>
      <translation>Выполнит {gains}, но до ничьей всего одна карта</translation>
    </message>
    <message>
      <source>Completes {gains}</source>
      <translation>Будет выполнено: {gains}</translation>
    </message>
    <message>
      <source>Breaks {losses}</source>
      <translation>Сорвётся: {losses}</translation>
    </message>
    <message>
      <source>No change in points yet</source>
      <translation>Очки пока не изменятся</translation>
    </message>
    <message>
      <source>Tap or point at an objective to see what it asks.</source>
      <translation>Выберите задание, чтобы узнать, что в нём нужно.</translation>
    </message>
    <message>
      <source>No objectives here yet.</source>
      <translation>Здесь пока нет заданий.</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Шаг назад</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Дальше</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Ещё…</translation>
    </message>
    <message>
      <source>{objective}: met, {progress}</source>
      <translation>{objective}: выполнено, {progress}</translation>
    </message>
    <message>
      <source>{objective}: not met, {progress}</source>
      <translation>{objective}: не выполнено, {progress}</translation>
    </message>
    <message>
      <source>Left: you and {name}</source>
      <translation>Слева: вы и {name}</translation>
    </message>
    <message>
      <source>Right: you and {name}</source>
      <translation>Справа: вы и {name}</translation>
    </message>
    <message>
      <source>Cannot open {file}: {why}</source>
      <translation>Не удалось открыть файл {file}: {why}</translation>
    </message>
    <message>
      <source>Cannot save {file}: {why}</source>
      <translation>Не удалось сохранить файл {file}: {why}</translation>
    </message>
    <message>
      <source>{trouble}. It has been set aside as {file}.</source>
      <translation>{trouble}. Он отложен под именем {file}.</translation>
    </message>
    <message>
      <source>there is no such file</source>
      <translation>такого файла нет</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>это папка</translation>
    </message>
    <message>
      <source>permission was denied</source>
      <translation>нет доступа</translation>
    </message>
    <message>
      <source>the system reports “{detail}”</source>
      <translation>система сообщает: «{detail}»</translation>
    </message>
    <message>
      <source>{file} is in use by another splitgui.</source>
      <translation>Файл {file} занят другой копией splitgui.</translation>
    </message>
    <message>
      <source>Someone else here is called {name}.</source>
      <translation>Имя {name} здесь уже занято.</translation>
    </message>
    <message>
      <source>that move is for step {step}, not for this one</source>
      <translation>этот ход относится к шагу {step}, а не к текущему</translation>
    </message>
    <message>
      <source>Sorry, something went wrong. You can try to carry on. The details are in this file:</source>
      <translation>Извините, что-то пошло не так. Можно попробовать продолжить. Подробности — в этом файле:</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>Резервные копии</translation>
    </message>
    <message>
      <source>Make a backup</source>
      <translation>Создать копию</translation>
    </message>
    <message>
      <source>Bring a backup in</source>
      <translation>Восстановить из копии</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Успехи</translation>
    </message>
    <message>
      <source>A backup is one file with all your people and games. Bring it in on a new computer, or on one that has games of its own: nothing is lost or counted twice.</source>
      <translation>Резервная копия — это один файл со всеми игроками и партиями. Её можно восстановить на новом компьютере или там, где уже есть партии: ничто не пропадёт и не засчитается дважды.</translation>
    </message>
    <message>
      <source>Backup</source>
      <translation>Резервная копия</translation>
    </message>
    <message>
      <source>Added. Games: {games}. People: {people}.</source>
      <translation>Добавлено. Партий: {games}. Игроков: {people}.</translation>
    </message>
    <message>
      <source>Saved. Games: {games}. People: {people}.</source>
      <translation>Сохранено. Партий: {games}. Игроков: {people}.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Имя</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <source>On</source>
      <translation>Да</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>Крупный</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Изменить</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Картинка</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Цвет</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>Размер текста</translation>
    </message>
    <message>
      <source>Previews</source>
      <translation>Показывать итог хода</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Подсказки</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Читать вслух</translation>
    </message>
    <message>
      <source>There is no voice for this language on this device.</source>
      <translation>На этом устройстве нет голоса для этого языка.</translation>
    </message>
    <message>
      <source>Delete this profile</source>
      <translation>Удалить этот профиль</translation>
    </message>
    <message>
      <source>Merge into</source>
      <translation>Объединить с</translation>
    </message>
    <message>
      <source>Are {name} and {other} one person? Their games will be counted together.</source>
      <translation>{name} и {other} — один человек? Их игры будут считаться вместе.</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Объединить</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Delete the profile “{name}”? Its games stay in the history.</source>
      <translation>Удалить профиль «{name}»? Его игры останутся в истории.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>Профиль</translation>
    </message>
    <message>
      <source>Family</source>
      <translation>Семья</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>Ahead: {ahead}  ·  Level: {level}  ·  Behind: {behind}</source>
      <translation>Впереди: {ahead}  ·  Вровень: {level}  ·  Позади: {behind}</translation>
    </message>
    <message>
      <source>You and {name}</source>
      <translation>Вы и {name}</translation>
    </message>
    <message>
      <source>Play with someone who has a profile here, and you will see who is ahead.</source>
      <translation>Сыграйте с тем, у кого здесь есть профиль, и будет видно, кто впереди.</translation>
    </message>
    <message>
      <source>Add to the family</source>
      <translation>Добавить в семью</translation>
    </message>
    <message>
      <source>Finish a game, and your wins and scores will show here.</source>
      <translation>Доиграйте игру, и здесь появятся ваши победы и очки.</translation>
    </message>
    <message>
      <source>Both games</source>
      <translation>Обе игры</translation>
    </message>
    <message>
      <source>By game</source>
      <translation>По играм</translation>
    </message>
    <message>
      <source>By table size</source>
      <translation>По числу игроков</translation>
    </message>
    <message>
      <source>By opponent</source>
      <translation>По соперникам</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message numerus="yes">
      <source>won {wins} of %n game(s)</source>
      <translation>
        <numerusform>побед: {wins} из %n</numerusform>
        <numerusform>побед: {wins} из %n</numerusform>
        <numerusform>побед: {wins} из %n</numerusform>
      </translation>
    </message>
    <message>
      <source>average score {average}, best {best}</source>
      <translation>средний счёт {average}, лучший {best}</translation>
    </message>
    <message>
      <source>As strong as: {name}</source>
      <translation>По силе как {name}</translation>
    </message>
    <message>
      <source>Bot: {level}</source>
      <translation>Бот: {level}</translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n игрок</numerusform>
        <numerusform>%n игрока</numerusform>
        <numerusform>%n игроков</numerusform>
      </translation>
    </message>
    <message>
      <source>When</source>
      <translation>Когда</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Итог</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Пометки</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>Пока не вышло</translation>
    </message>
    <message>
      <source>Won by {names} ({score})</source>
      <translation>Победа: {names} ({score})</translation>
    </message>
    <message>
      <source>Not finished yet</source>
      <translation>Ещё не закончена</translation>
    </message>
    <message>
      <source>challenge</source>
      <translation>испытание</translation>
    </message>
    <message>
      <source>head start</source>
      <translation>фора</translation>
    </message>
    <message>
      <source>hints</source>
      <translation>подсказки</translation>
    </message>
    <message>
      <source>undo</source>
      <translation>отмена хода</translation>
    </message>
    <message>
      <source>network</source>
      <translation>по сети</translation>
    </message>
    <message>
      <source>Undo delete</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Открыть</translation>
    </message>
    <message>
      <source>History</source>
      <translation>История</translation>
    </message>
    <message>
      <source>The games that you play will be listed here.</source>
      <translation>Здесь появятся ваши игры.</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Игры</translation>
    </message>
    <message>
      <source>Gifts</source>
      <translation>Подарки</translation>
    </message>
    <message>
      <source>Badges</source>
      <translation>Значки</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>Шляпы</translation>
    </message>
    <message>
      <source>Card backs</source>
      <translation>Рубашки карт</translation>
    </message>
    <message>
      <source>Table cloths</source>
      <translation>Скатерти</translation>
    </message>
    <message>
      <source>Press a gift to put it on or take it off. Everyone at the table sees it.</source>
      <translation>Нажмите на подарок, чтобы достать или убрать его. Его увидят все за столом.</translation>
    </message>
    <message>
      <source>Press a badge to see how it is earned.</source>
      <translation>Нажмите на значок, чтобы узнать, как его получить.</translation>
    </message>
    <message>
      <source>{gift}: {name} gives it for three stars.</source>
      <translation>{gift}: {name} дарит это за три звезды.</translation>
    </message>
    <message numerus="yes">
      <source>{gift}: yours after %n more game(s).</source>
      <translation>
        <numerusform>{gift}: получите через %n партию.</numerusform>
        <numerusform>{gift}: получите через %n партии.</numerusform>
        <numerusform>{gift}: получите через %n партий.</numerusform>
      </translation>
    </message>
    <message>
      <source>Earned: {badge}</source>
      <translation>Получено: {badge}</translation>
    </message>
    <message>
      <source>Games in which you did that: {done} of {needed}.</source>
      <translation>Партий, где это удалось: {done} из {needed}.</translation>
    </message>
    <message>
      <source>Everyone gets the same cards today. Can you beat the animals' scores? Your first try counts.</source>
      <translation>Сегодня у всех одни и те же карты. Наберёте больше, чем зверьки? Считается первая попытка.</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Начать</translation>
    </message>
    <message>
      <source>Against: {names}</source>
      <translation>Соперники: {names}</translation>
    </message>
    <message>
      <source>Beaten</source>
      <translation>Результат побит</translation>
    </message>
    <message>
      <source>Win all three stars, and you get my gift: {gift}</source>
      <translation>Соберите все три звезды и получите мой подарок: {gift}</translation>
    </message>
    <message>
      <source>My gift is in your treasure chest: {gift}</source>
      <translation>Мой подарок лежит в вашем сундуке: {gift}</translation>
    </message>
    <message>
      <source>With a head start</source>
      <translation>С форой</translation>
    </message>
    <message>
      <source>Learn it first</source>
      <translation>Научиться</translation>
    </message>
    <message>
      <source>{game}: a whole game, for a crown</source>
      <translation>{game}: целая партия за корону</translation>
    </message>
    <message>
      <source>Beaten without help</source>
      <translation>Победа без помощи</translation>
    </message>
    <message>
      <source>Beaten with help</source>
      <translation>Победа с помощью</translation>
    </message>
    <message>
      <source>Today's deal</source>
      <translation>Расклад дня</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Задачи</translation>
    </message>
    <message>
      <source>Treasure chest</source>
      <translation>Сундук</translation>
    </message>
    <message>
      <source>Stars: {stars} of {all}. Crowns: {crowns}.</source>
      <translation>Звёзды: {stars} из {all}. Короны: {crowns}.</translation>
    </message>
    <message>
      <source>Standing here: {names}</source>
      <translation>Здесь стоят: {names}</translation>
    </message>
    <message>
      <source>Badges: {count}</source>
      <translation>Значки: {count}</translation>
    </message>
    <message numerus="yes">
      <source>%n puzzle(s) to solve</source>
      <translation>
        <numerusform>Осталась %n задача</numerusform>
        <numerusform>Осталось %n задачи</numerusform>
        <numerusform>Осталось %n задач</numerusform>
      </translation>
    </message>
    <message>
      <source>All solved!</source>
      <translation>Всё решено!</translation>
    </message>
    <message>
      <source>From your own games: {count}</source>
      <translation>Из ваших игр: {count}</translation>
    </message>
    <message>
      <source>Find the best move. A puzzle comes back until you get it right at once.</source>
      <translation>Найдите лучший ход. Задача будет возвращаться, пока вы не решите её с первого раза.</translation>
    </message>
    <message>
      <source>Journey</source>
      <translation>Путешествие</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>На главную</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Выйти</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Остаться</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Новый</translation>
    </message>
    <message>
      <source>Who sits here? Pick a face.</source>
      <translation>Кто здесь сидит? Выберите лицо.</translation>
    </message>
    <message>
      <source>Picture {number}</source>
      <translation>Картинка {number}</translation>
    </message>
    <message>
      <source>What is your name?</source>
      <translation>Как вас зовут?</translation>
    </message>
    <message>
      <source>Which picture is yours?</source>
      <translation>Какая картинка ваша?</translation>
    </message>
    <message>
      <source>Someone new</source>
      <translation>Новый игрок</translation>
    </message>
    <message>
      <source>Type your name here first</source>
      <translation>Сначала напишите здесь имя</translation>
    </message>
    <message>
      <source>Colour {number}</source>
      <translation>Цвет {number}</translation>
    </message>
    <message>
      <source>Reading your games: {done} of {total}</source>
      <translation>Читаем ваши игры: {done} из {total}</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Назад</translation>
    </message>
    <message>
      <source>Wait longer</source>
      <translation>Подождать ещё</translation>
    </message>
    <message>
      <source>Do not wait</source>
      <translation>Не ждать</translation>
    </message>
    <message>
      <source>Carry on without the host</source>
      <translation>Продолжить без хозяина</translation>
    </message>
    <message>
      <source>Join it</source>
      <translation>Перейти туда</translation>
    </message>
    <message>
      <source>Stay here</source>
      <translation>Остаться здесь</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Чат</translation>
    </message>
    <message>
      <source>Type a message</source>
      <translation>Напишите сообщение</translation>
    </message>
    <message>
      <source>Not sent. Try again in a moment.</source>
      <translation>Не отправлено. Попробуйте чуть позже.</translation>
    </message>
    <message>
      <source>{name}'s table</source>
      <translation>Стол: {name}</translation>
    </message>
    <message>
      <source>Our table</source>
      <translation>Наш стол</translation>
    </message>
    <message>
      <source>Play on together</source>
      <translation>Продолжить вместе</translation>
    </message>
    <message>
      <source>Open the table again, and everyone gets their seat back. Finishing it alone closes the table for good.</source>
      <translation>Откройте стол снова, и все вернутся на свои места. Если доиграть с ботами, стол закроется навсегда.</translation>
    </message>
    <message>
      <source>Finish it alone</source>
      <translation>Доиграть без остальных</translation>
    </message>
    <message>
      <source>Go back to this table? If the host does not open it, you can carry on yourself.</source>
      <translation>Вернуться за этот стол? Если хозяин его не откроет, вы сможете продолжить сами.</translation>
    </message>
    <message>
      <source>Give up my seat</source>
      <translation>Отказаться от места</translation>
    </message>
    <message>
      <source>Or type the host's address</source>
      <translation>Или введите адрес стола</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Сесть за стол</translation>
    </message>
    <message>
      <source>Who are you?</source>
      <translation>Кто вы?</translation>
    </message>
    <message>
      <source>Join a table</source>
      <translation>Найти стол</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Подключаемся…</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Пароль</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Смотреть</translation>
    </message>
    <message>
      <source>playing now</source>
      <translation>идёт игра</translation>
    </message>
    <message numerus="yes">
      <source>room for %n more</source>
      <translation>
        <numerusform>есть место ещё для %n игрока</numerusform>
        <numerusform>есть места ещё для %n игроков</numerusform>
        <numerusform>есть места ещё для %n игроков</numerusform>
      </translation>
    </message>
    <message>
      <source>host: {name}</source>
      <translation>хозяин: {name}</translation>
    </message>
    <message>
      <source>This computer is not on a network. Turn on Wi-Fi or plug in the cable.</source>
      <translation>Этот компьютер не подключён к сети. Включите Wi-Fi или подключите кабель.</translation>
    </message>
    <message>
      <source>We cannot search for tables on this network. Find the address on the host's screen and type it below.</source>
      <translation>В этой сети поиск столов не работает. Введите ниже адрес с экрана хозяина стола.</translation>
    </message>
    <message>
      <source>• Someone must first press “Invite”, on the same Wi-Fi or network as you.</source>
      <translation>• Сначала кто-нибудь должен нажать «Пригласить» в той же сети Wi-Fi или локальной сети.</translation>
    </message>
    <message>
      <source>• Guest Wi-Fi, hotspots and VPNs often hide tables. Find the address on the host's screen and type it below.</source>
      <translation>• Гостевой Wi-Fi, точка доступа и VPN часто скрывают столы. Введите ниже адрес с экрана хозяина стола.</translation>
    </message>
    <message>
      <source>• If a firewall asks about splitgui, allow it on private and public networks, on both computers.</source>
      <translation>• Если брандмауэр спросит о splitgui, разрешите доступ в частных и общедоступных сетях на обоих компьютерах.</translation>
    </message>
    <message>
      <source>• Allow splitgui in System Settings, under Privacy &amp; Security, Local Network.</source>
      <translation>• Разрешите splitgui в Системных настройках: «Конфиденциальность и безопасность», «Локальная сеть».</translation>
    </message>
    <message>
      <source>Looking for tables…</source>
      <translation>Ищем столы…</translation>
    </message>
    <message>
      <source>Let splitgui through the firewall</source>
      <translation>Разрешить splitgui в брандмауэре</translation>
    </message>
    <message>
      <source>The table is closed.</source>
      <translation>Стол закрыт.</translation>
    </message>
    <message>
      <source>The game is put aside. It waits for you under Continue.</source>
      <translation>Игра отложена. Она ждёт вас под кнопкой «Продолжить».</translation>
    </message>
    <message>
      <source>You have left the table, but its game is not saved yet. {trouble}. Keep splitgui open and make room, and it will be.</source>
      <translation>Вы вышли из-за стола, но игра ещё не сохранена. {trouble}. Не закрывайте splitgui и освободите место, тогда она сохранится.</translation>
    </message>
    <message>
      <source>{trouble}. You can play on, and saving will be tried again.</source>
      <translation>{trouble}. Играть можно: мы попробуем сохранить игру ещё раз.</translation>
    </message>
    <message>
      <source>This computer is not on a network, so others cannot join yet.</source>
      <translation>Этот компьютер не подключён к сети, поэтому другие пока не могут присоединиться.</translation>
    </message>
    <message>
      <source>Point a phone's camera here</source>
      <translation>Наведите сюда камеру телефона</translation>
    </message>
    <message>
      <source>or open this in its browser:</source>
      <translation>или откройте в браузере:</translation>
    </message>
    <message>
      <source>Code: {code}</source>
      <translation>Код: {code}</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Сеть</translation>
    </message>
    <message>
      <source>New code</source>
      <translation>Новый код</translation>
    </message>
    <message>
      <source>It does not work</source>
      <translation>Не получается</translation>
    </message>
    <message>
      <source>• Put the phone on the same Wi-Fi as this computer. Guest Wi-Fi often does not work.</source>
      <translation>• Подключите телефон к тому же Wi-Fi, что и этот компьютер. Гостевая сеть часто не подходит.</translation>
    </message>
    <message>
      <source>• Turn mobile data and any VPN off on the phone.</source>
      <translation>• Выключите на телефоне мобильный интернет и VPN.</translation>
    </message>
    <message>
      <source>• Scan with the Camera app, or type the address and the code.</source>
      <translation>• Сканируйте обычной камерой или наберите адрес и код.</translation>
    </message>
    <message>
      <source>• If the browser warns that the page is not secure, or asks about nearby devices, go on and allow it.</source>
      <translation>• Если браузер пишет, что страница не защищена, или спрашивает об устройствах поблизости, продолжите и разрешите.</translation>
    </message>
    <message>
      <source>• If there is a list under the code, try another address from it.</source>
      <translation>• Если под кодом есть список, попробуйте другой адрес из него.</translation>
    </message>
    <message>
      <source>• If a firewall asks about splitgui, allow it on private and public networks.</source>
      <translation>• Если брандмауэр спросит про splitgui, разрешите его в частных и общедоступных сетях.</translation>
    </message>
    <message>
      <source>Seats and address</source>
      <translation>Места и адрес</translation>
    </message>
    <message>
      <source>Watching: {name}</source>
      <translation>Смотрит: {name}</translation>
    </message>
    <message>
      <source>Give them the seat of:</source>
      <translation>Посадить на место игрока:</translation>
    </message>
    <message>
      <source>Someone who comes to watch can be given the seat of a bot or of a missing player.</source>
      <translation>Зрителю можно отдать место бота или отсутствующего игрока.</translation>
    </message>
    <message>
      <source>This is the big screen</source>
      <translation>Это большой экран</translation>
    </message>
    <message>
      <source>Use as a big screen</source>
      <translation>Как большой экран</translation>
    </message>
    <message>
      <source>Wait for me</source>
      <translation>Подождите меня</translation>
    </message>
    <message>
      <source>I am ready</source>
      <translation>Я в игре!</translation>
    </message>
    <message>
      <source>A game could not be saved, and will be lost. Leave anyway?</source>
      <translation>Игру не удалось сохранить, и она пропадёт. Всё равно выйти?</translation>
    </message>
    <message>
      <source>The others must wait until you open splitgui again. Leave now?</source>
      <translation>Остальным придётся ждать, пока вы снова не откроете splitgui. Выйти сейчас?</translation>
    </message>
    <message>
      <source>A bot will play for you until you open splitgui again. Leave now?</source>
      <translation>За вас будет играть бот, пока вы снова не откроете splitgui. Выйти сейчас?</translation>
    </message>
    <message>
      <source>This closes the table for everyone. Leave anyway?</source>
      <translation>Стол закроется для всех. Всё равно выйти?</translation>
    </message>
    <message>
      <source>A bot will play for you. Leave the game?</source>
      <translation>За вас будет играть бот. Выйти из игры?</translation>
    </message>
    <message>
      <source>Give the seat</source>
      <translation>Вернуть место</translation>
    </message>
    <message>
      <source>Phones</source>
      <translation>Телефоны</translation>
    </message>
    <message>
      <source>Hand the table over to: {name}</source>
      <translation>Передать стол: {name}</translation>
    </message>
    <message>
      <source>Put the game aside</source>
      <translation>Отложить игру</translation>
    </message>
    <message>
      <source>End the game for everyone</source>
      <translation>Закончить игру для всех</translation>
    </message>
    <message>
      <source>The game goes on without you, at the computer of: {name}. Phones must scan its code.</source>
      <translation>Игра продолжится без вас. Новый хозяин стола: {name}. Телефонам нужно будет отсканировать новый код.</translation>
    </message>
    <message>
      <source>Hand it over</source>
      <translation>Передать</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Закончить игру</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Играть дальше</translation>
    </message>
    <message>
      <source>You are back at the table.</source>
      <translation>Вы снова за столом.</translation>
    </message>
    <message>
      <source>Back at the table: {name}</source>
      <translation>Снова за столом: {name}</translation>
    </message>
    <message>
      <source>Watching: {name}. The menu can give them a seat.</source>
      <translation>Смотрит: {name}. Дать место можно в меню.</translation>
    </message>
    <message>
      <source>New host: {name}</source>
      <translation>Новый хозяин стола: {name}</translation>
    </message>
    <message>
      <source>Not allowed</source>
      <translation>Запрещены</translation>
    </message>
    <message>
      <source>Allowed</source>
      <translation>Разрешены</translation>
    </message>
    <message>
      <source>Table name</source>
      <translation>Название стола</translation>
    </message>
    <message>
      <source>Time per move</source>
      <translation>Время на ход</translation>
    </message>
    <message numerus="yes">
      <source>%n second(s)</source>
      <translation>
        <numerusform>%n секунда</numerusform>
        <numerusform>%n секунды</numerusform>
        <numerusform>%n секунд</numerusform>
      </translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Без ограничения</translation>
    </message>
    <message>
      <source>With a hint you can win a silver star, but no gold one. Press again for the hint.</source>
      <translation>С подсказкой можно получить серебряную звезду, но не золотую. Нажмите ещё раз, чтобы её увидеть.</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Испытание</translation>
    </message>
    <message>
      <source>Next challenge</source>
      <translation>Следующее испытание</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <source>To the map</source>
      <translation>В путешествие</translation>
    </message>
    <message>
      <source>{have} (goal: {need})</source>
      <translation>{have} (цель: {need})</translation>
    </message>
    <message>
      <source>This game belongs to: {name}. Is that you?</source>
      <translation>Игрок в этой партии: {name}. Это вы?</translation>
    </message>
    <message>
      <source>Learn by playing</source>
      <translation>Учимся играя</translation>
    </message>
    <message>
      <source>Read the rules</source>
      <translation>Прочитать правила</translation>
    </message>
    <message>
      <source>A guided game takes about three minutes. You do not need to know any rules.</source>
      <translation>Учебная игра займёт около трёх минут. Знать правила не нужно.</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Обучение</translation>
    </message>
    <message>
      <source>What is the best move?</source>
      <translation>Какой ход лучший?</translation>
    </message>
    <message>
      <source>From one of your games</source>
      <translation>Из вашей игры</translation>
    </message>
    <message>
      <source>Yes, that is the best move!</source>
      <translation>Да, это лучший ход!</translation>
    </message>
    <message>
      <source>There is a better move. Look at the green ticks.</source>
      <translation>Есть ход получше. Посмотрите на зелёные галочки.</translation>
    </message>
    <message>
      <source>Yes, that one! This puzzle will come back later.</source>
      <translation>Да, именно так! Эта задача ещё вернётся.</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Пропустить</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Шаг</translation>
    </message>
    <message>
      <source>All cards face up</source>
      <translation>Все карты открыты</translation>
    </message>
    <message>
      <source>Seen by</source>
      <translation>Чьими глазами</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Разбор игры</translation>
    </message>
    <message>
      <source>Play this deal again</source>
      <translation>Переиграть расклад</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Смотреть</translation>
    </message>
    <message>
      <source>Compare scores</source>
      <translation>Сравнить очки</translation>
    </message>
    <message>
      <source>Now play for real</source>
      <translation>Теперь по-настоящему</translation>
    </message>
    <message>
      <source>Watch what happens…</source>
      <translation>Смотрите, что происходит…</translation>
    </message>
    <message>
      <source>Almost! Follow the green ticks. {lesson}</source>
      <translation>Почти! Следуйте зелёным галочкам. {lesson}</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Файл</translation>
    </message>
    <message>
      <source>Window</source>
      <translation>Окно</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Справка</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Открыть файл…</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <source>Minimise</source>
      <translation>Свернуть</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Во весь экран</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>About</source>
      <translation>О программе</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>Версия {number}</translation>
    </message>
    <message>
      <source>This is an unofficial version. The designers and publishers have not made or approved it. If you enjoy the games, buy the boxes!</source>
      <translation>Это неофициальная версия. Авторы и издатели игр её не создавали и не одобряли. Если игры вам понравились, купите их в коробке!</translation>
    </message>
    <message>
      <source>The program and its artwork are free under the MIT licence. It uses Qt {version}, PySide6 and zeroconf under the LGPL. The translations were written by a language model.</source>
      <translation>Программа и рисунки свободно распространяются по лицензии MIT. Используются Qt {version}, PySide6 и zeroconf по лицензии LGPL. Переводы написаны языковой моделью.</translation>
    </message>
    <message>
      <source>New here? Learn to play</source>
      <translation>Впервые здесь? Научим играть</translation>
    </message>
    <message>
      <source>Join: {title}</source>
      <translation>За стол: {title}</translation>
    </message>
    <message>
      <source>Continue: {title}</source>
      <translation>Продолжить — {title}</translation>
    </message>
    <message>
      <source>Continue…</source>
      <translation>Продолжить…</translation>
    </message>
    <message>
      <source>Continue {game}</source>
      <translation>Продолжить: {game}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Продолжить</translation>
    </message>
    <message>
      <source>The expert is going through the moves of this game…</source>
      <translation>Эксперт разбирает ходы этой игры…</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Whose moves</source>
      <translation>Чьи ходы</translation>
    </message>
    <message>
      <source>The whole game</source>
      <translation>Вся игра</translation>
    </message>
    <message>
      <source>Best move: round {round}</source>
      <translation>Лучший ход: раунд {round}</translation>
    </message>
    <message>
      <source>Tip {place}: round {round}</source>
      <translation>Совет {place}: раунд {round}</translation>
    </message>
    <message>
      <source>The expert finds no clear mistake in these moves. Well played!</source>
      <translation>Эксперт не нашёл в этих ходах явных ошибок. Отличная игра!</translation>
    </message>
    <message>
      <source>The tips show where another move would have given you a better chance to win.</source>
      <translation>Советы показывают, где с другим ходом было бы легче победить.</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Отличный ход!</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Сыграно</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>Лучше</translation>
    </message>
    <message>
      <source>Chance to win after this move: about {chance}</source>
      <translation>Шанс победить после этого хода: около {chance}</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Громкость</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Медленно</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Средне</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Быстро</translation>
    </message>
    <message>
      <source>No motion</source>
      <translation>Без движения</translation>
    </message>
    <message>
      <source>Speed of the cards</source>
      <translation>Скорость карт</translation>
    </message>
    <message>
      <source>Colours of the table</source>
      <translation>Цвет стола</translation>
    </message>
    <message>
      <source>Felt</source>
      <translation>Сукно</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Светлый</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Контрастный</translation>
    </message>
    <message>
      <source>Opponents talk</source>
      <translation>Реплики соперников</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Звук</translation>
    </message>
    <message>
      <source>During a game, click to skip the animation.</source>
      <translation>Во время игры щёлкните по столу, чтобы не ждать.</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Журнал</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Подсказка</translation>
    </message>
    <message>
      <source>Play on my side!</source>
      <translation>Сосед, помогите!</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Меню</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Вернуться к игре</translation>
    </message>
    <message>
      <source>Stop, and go on later</source>
      <translation>Отложить игру</translation>
    </message>
    <message>
      <source>Leave the game</source>
      <translation>Выйти из игры</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Расклад {number}</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Сыграть ещё</translation>
    </message>
    <message>
      <source>On your left: {name}</source>
      <translation>Слева от вас: {name}</translation>
    </message>
    <message>
      <source>On your right: {name}</source>
      <translation>Справа от вас: {name}</translation>
    </message>
    <message>
      <source>Animals</source>
      <translation>Зверьки</translation>
    </message>
    <message>
      <source>Someone is new to this game. This once, press a seat to set a head start yourself.</source>
      <translation>Кто-то играет в эту игру впервые. На этот раз нажмите на место и задайте фору сами.</translation>
    </message>
    <message>
      <source>Who needs a head start? Press that person. Next time it is worked out for you.</source>
      <translation>Кому дать фору? Нажмите на этого игрока. В следующий раз её подберёт компьютер.</translation>
    </message>
    <message>
      <source>Make it fair</source>
      <translation>Уравнять шансы</translation>
    </message>
    <message numerus="yes">
      <source>Press + or − for a head start. About %n point(s) suit a beginner.</source>
      <translation>
        <numerusform>Задайте фору кнопками + и −. Новичку хватит форы примерно в %n очко.</numerusform>
        <numerusform>Задайте фору кнопками + и −. Новичку хватит форы примерно в %n очка.</numerusform>
        <numerusform>Задайте фору кнопками + и −. Новичку хватит форы примерно в %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <source>Press + for a head start in points, or pick another face for this seat.</source>
      <translation>Нажмите +, чтобы дать фору в очках, или выберите другого игрока.</translation>
    </message>
    <message>
      <source>These animals suit your team. You win if each of you ends ahead of every animal.</source>
      <translation>Эти зверьки под силу вашей команде. Вы победите, если каждый из вас обгонит их всех.</translation>
    </message>
    <message>
      <source>A card that you both pick goes to whoever is behind.</source>
      <translation>Карта, которую выбрали оба, достаётся отстающему.</translation>
    </message>
    <message>
      <source>Head starts follow from your earlier games. Press a seat to set one yourself.</source>
      <translation>Фора зависит от прошлых игр. Нажмите на место, чтобы задать её самим.</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Номер расклада</translation>
    </message>
    <message>
      <source>At random</source>
      <translation>Случайно</translation>
    </message>
    <message>
      <source>The same deal number gives the same cards.</source>
      <translation>С тем же номером расклада выпадут те же карты.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Кто начинает</translation>
    </message>
    <message numerus="yes">
      <source>{game} needs %n more player(s).</source>
      <translation>
        <numerusform>Для игры {game} нужен ещё %n игрок.</numerusform>
        <numerusform>Для игры {game} нужны ещё %n игрока.</numerusform>
        <numerusform>Для игры {game} нужно ещё %n игроков.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{game} has room for only %n player(s).</source>
      <translation>
        <numerusform>В игре {game} только %n место.</numerusform>
        <numerusform>В игре {game} только %n места.</numerusform>
        <numerusform>В игре {game} только %n мест.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pick someone to play here, or press Invite to make this the big screen for phones.</source>
      <translation>Выберите, кто играет здесь, или нажмите «Пригласить»: это будет большой экран для телефонов.</translation>
    </message>
    <message>
      <source>Free seat</source>
      <translation>Свободно</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <source>To the left</source>
      <translation>Влево</translation>
    </message>
    <message>
      <source>To the right</source>
      <translation>Вправо</translation>
    </message>
    <message>
      <source>Leave this seat</source>
      <translation>Убрать из-за стола</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Пригласить</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Параметры</translation>
    </message>
    <message>
      <source>Who needs a head start?</source>
      <translation>Кому дать фору?</translation>
    </message>
    <message>
      <source>Press a seated person for a head start. Invite is for phones and other computers.</source>
      <translation>Нажмите на игрока, чтобы дать фору. «Пригласить» — для телефонов и других компьютеров.</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>Все места заняты.</translation>
    </message>
    <message>
      <source>A deal number is from 1 to {most}.</source>
      <translation>Номер расклада — от 1 до {most}.</translation>
    </message>
    <message numerus="yes">
      <source>%n point(s)</source>
      <translation>
        <numerusform>%n очко</numerusform>
        <numerusform>%n очка</numerusform>
        <numerusform>%n очков</numerusform>
      </translation>
    </message>
    <message>
      <source>The last moves are not saved yet. {trouble}. Make room, and try again.</source>
      <translation>Последние ходы ещё не сохранены. {trouble}. Освободите место и попробуйте снова.</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>Привет!</translation>
    </message>
    <message>
      <source>One moment, please.</source>
      <translation>Минутку!</translation>
    </message>
    <message>
      <source>Nice move!</source>
      <translation>Отличный ход!</translation>
    </message>
    <message>
      <source>Oops!</source>
      <translation>Ой!</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>Спасибо за игру!</translation>
    </message>
    <message>
      <source>{name} now plays on another device.</source>
      <translation>{name} теперь играет на другом устройстве.</translation>
    </message>
    <message>
      <source>phone is asleep</source>
      <translation>телефон уснул</translation>
    </message>
    <message>
      <source>host</source>
      <translation>хозяин стола</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>ждёт начала</translation>
    </message>
    <message>
      <source>not ready yet</source>
      <translation>готовится</translation>
    </message>
    <message>
      <source>This computer is the big screen. Everyone scans the code with their phone.</source>
      <translation>Этот компьютер — большой экран. Все сканируют код телефонами.</translation>
    </message>
    <message>
      <source>Scan the code and tap your face. If everyone plays on a phone, this becomes the big screen.</source>
      <translation>Отсканируйте код и нажмите на свою картинку. Если все играют с телефонов, здесь будет большой экран.</translation>
    </message>
    <message>
      <source>Too few players yet. Wait for a guest, or press an animal.</source>
      <translation>Игроков пока мало. Подождите гостя или нажмите на зверька.</translation>
    </message>
    <message>
      <source>Press “I am ready” to play.</source>
      <translation>Чтобы играть, нажмите «Я в игре!».</translation>
    </message>
    <message>
      <source>Not ready yet: {names}</source>
      <translation>Кого ждём: {names}</translation>
    </message>
    <message>
      <source>Everyone is ready.</source>
      <translation>Все готовы.</translation>
    </message>
    <message>
      <source>Waiting for the host to start.</source>
      <translation>Ждём начала игры.</translation>
    </message>
    <message>
      <source>The connection is lost. Trying to get back to the table…</source>
      <translation>Связь потеряна. Пробуем вернуться за стол…</translation>
    </message>
    <message>
      <source>This game also goes on at another computer. If you join it, your cards may change. Moves that were made only here are kept under Continue.</source>
      <translation>Эта игра идёт и на другом компьютере. Если перейти туда, ваши карты могут измениться. Ходы, сделанные только здесь, останутся в разделе «Продолжить».</translation>
    </message>
    <message>
      <source>Nobody else can reach the table. Check this computer's network. The seats are held.</source>
      <translation>Никто не может подключиться. Проверьте сеть на этом компьютере. Места сохранятся.</translation>
    </message>
    <message>
      <source>Still waiting for: {name}. A bot can make this one move.</source>
      <translation>{name} всё ещё думает. Этот ход может сделать бот.</translation>
    </message>
    <message>
      <source>The game has moved to another computer, which has dealt new cards to: {names}</source>
      <translation>Игра перешла на другой компьютер. Новые карты у игроков: {names}</translation>
    </message>
    <message>
      <source>{name} wants to come back, on a phone. Give the seat back?</source>
      <translation>{name} хочет вернуться в игру (с телефона). Вернуть место?</translation>
    </message>
    <message>
      <source>{name} wants to come back, on another computer. Give the seat back?</source>
      <translation>{name} хочет вернуться в игру (с другого компьютера). Вернуть место?</translation>
    </message>
    <message>
      <source>Time left: {seconds} s</source>
      <translation>Осталось: {seconds} с</translation>
    </message>
    <message>
      <source>This ends the game for everyone. To go on later, choose “Put the game aside” in the menu.</source>
      <translation>Игра закончится для всех. Чтобы продолжить позже, выберите в меню «Отложить игру».</translation>
    </message>
    <message>
      <source>The host's address: {address}</source>
      <translation>Адрес хозяина стола: {address}</translation>
    </message>
    <message>
      <source>On another computer, press “Join a table”. If it is not listed, type: {address}</source>
      <translation>На другом компьютере нажмите «Найти стол». Если стола нет в списке, введите адрес: {address}</translation>
    </message>
    <message>
      <source>This table cannot be listed on this network. Others can type: {address}</source>
      <translation>В этой сети стол не появится в списке. Остальные могут ввести адрес: {address}</translation>
    </message>
    <message>
      <source>The table is no longer open on the host's computer.</source>
      <translation>На компьютере хозяина стол закрылся.</translation>
    </message>
    <message>
      <source>The host has not opened the table again yet.</source>
      <translation>Стол пока не открыт снова.</translation>
    </message>
    <message>
      <source>The host's computer has lost the last moves. This computer still has them.</source>
      <translation>На компьютере ведущего пропали последние ходы. На этом компьютере они есть.</translation>
    </message>
    <message>
      <source>The host's computer does not answer. It may be off, asleep or out of reach.</source>
      <translation>Компьютер хозяина не отвечает. Возможно, он выключен, спит или вне сети.</translation>
    </message>
    <message>
      <source>You can wait, or carry on: a bot then plays for whoever is missing.</source>
      <translation>Можно подождать или продолжить: за отсутствующих сыграет бот.</translation>
    </message>
    <message>
      <source>Carry on here to keep them, or leave and join again to play them anew.</source>
      <translation>Продолжите здесь, чтобы сохранить их, или выйдите и войдите снова, чтобы переиграть.</translation>
    </message>
    <message>
      <source>Carrying on deals new cards to: {names}</source>
      <translation>Если продолжить, новые карты будут у игроков: {names}</translation>
    </message>
    <message>
      <source>This computer is offline. Everyone's seat is held until it is back on the network.</source>
      <translation>Этот компьютер не в сети. Все места сохранятся, пока связь не вернётся.</translation>
    </message>
    <message>
      <source>The game goes on when everyone is back. Still missing: {names}</source>
      <translation>Игра продолжится, когда все вернутся. Ещё ждём: {names}</translation>
    </message>
    <message>
      <source>Nobody is at the table. The game waits for: {names}</source>
      <translation>За столом никого нет. Игра ждёт игроков: {names}</translation>
    </message>
    <message>
      <source>{name}: wake your phone, or scan the new host's code. The seat is held.</source>
      <translation>{name}: включите экран телефона или отсканируйте код нового хозяина. Место за вами.</translation>
    </message>
    <message>
      <source>{name}'s phone is asleep. The seat is held.</source>
      <translation>{name}: телефон уснул. Место сохранено.</translation>
    </message>
    <message numerus="yes">
      <source>{name} has left. A bot takes over in %n second(s).</source>
      <translation>
        <numerusform>{name} выходит из игры. Через %n секунду место займёт бот.</numerusform>
        <numerusform>{name} выходит из игры. Через %n секунды место займёт бот.</numerusform>
        <numerusform>{name} выходит из игры. Через %n секунд место займёт бот.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} has no connection. A bot takes over in %n second(s).</source>
      <translation>
        <numerusform>{name} не на связи. Через %n секунду место займёт бот.</numerusform>
        <numerusform>{name} не на связи. Через %n секунды место займёт бот.</numerusform>
        <numerusform>{name} не на связи. Через %n секунд место займёт бот.</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow cookies in this browser, then scan the code again.</source>
      <translation>Разрешите cookie в этом браузере и отсканируйте код ещё раз.</translation>
    </message>
    <message>
      <source>Too many tries. Wait a few seconds.</source>
      <translation>Слишком много попыток. Подождите несколько секунд.</translation>
    </message>
    <message>
      <source>That table has closed. Scan the new code on the computer.</source>
      <translation>Этот стол уже закрыт. Отсканируйте новый код на компьютере.</translation>
    </message>
    <message>
      <source>That code is wrong.</source>
      <translation>Неверный код.</translation>
    </message>
    <message>
      <source>The connection is lost. Trying to get back… If the game has a new host, scan its code.</source>
      <translation>Связь потеряна. Пробуем вернуться… Если у стола новый хозяин, отсканируйте его код.</translation>
    </message>
    <message>
      <source>That did not reach the computer. Try it again.</source>
      <translation>Это не дошло до компьютера. Попробуйте ещё раз.</translation>
    </message>
    <message>
      <source>You are now playing on another page.</source>
      <translation>Теперь вы играете на другой странице.</translation>
    </message>
    <message>
      <source>Play here</source>
      <translation>Играть здесь</translation>
    </message>
    <message>
      <source>Type the code from the host's screen</source>
      <translation>Наберите код с экрана компьютера</translation>
    </message>
    <message>
      <source>Were you playing already? Ask for your seat back:</source>
      <translation>Вы уже в игре? Попросите вернуть место:</translation>
    </message>
    <message>
      <source>The game has begun. You can watch.</source>
      <translation>Партия уже началась. Можно посмотреть.</translation>
    </message>
    <message>
      <source>The table is full. You can watch.</source>
      <translation>Все места заняты. Можно посмотреть.</translation>
    </message>
    <message>
      <source>I am {name}</source>
      <translation>Я — {name}</translation>
    </message>
    <message>
      <source>Tap your face, or type your name.</source>
      <translation>Нажмите на своё лицо или введите имя.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ваше имя</translation>
    </message>
    <message>
      <source>Ask the host to say yes on the computer.</source>
      <translation>Попросите хозяина стола ответить «да» на компьютере.</translation>
    </message>
    <message>
      <source>Ask another player to say yes.</source>
      <translation>Попросите другого игрока ответить «да».</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Сесть за стол</translation>
    </message>
    <message>
      <source>The game starts when every seat is taken.</source>
      <translation>Игра начнётся, когда все места будут заняты.</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (вы)</translation>
    </message>
    <message>
      <source>Only watch</source>
      <translation>Только смотреть</translation>
    </message>
    <message>
      <source>Change my name</source>
      <translation>Изменить имя</translation>
    </message>
    <message>
      <source>Turn the sound on</source>
      <translation>Включить звук</translation>
    </message>
    <message>
      <source>Turn the sound off</source>
      <translation>Выключить звук</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>Текст мельче</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Текст крупнее</translation>
    </message>
    <message>
      <source>Stop reading aloud</source>
      <translation>Не читать вслух</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <translation>Выйти из-за стола</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Отправить</translation>
    </message>
    <message>
      <source>Another face?</source>
      <translation>Выбрать другое лицо?</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Вы вышли из-за стола.</translation>
    </message>
    <message>
      <source>The host has closed the table. Scan a new code to play again.</source>
      <translation>Стол закрыт. Чтобы сыграть снова, отсканируйте новый код.</translation>
    </message>
    <message>
      <source>The game is put aside. Scan the code again when you play on.</source>
      <translation>Игра отложена. Когда продолжите, отсканируйте код ещё раз.</translation>
    </message>
    <message>
      <source>The game has moved to another computer. Scan the code on its screen.</source>
      <translation>Игра переехала на другой компьютер. Отсканируйте код на его экране.</translation>
    </message>
  </context>
</TS>
