use std::collections::BTreeMap;

use cookie::Cookie;
use reqwest::{Client, Method, RequestBuilder, header, redirect::Policy};
use scraper::{Html, Selector};
use uuid::Uuid;

use crate::rooms::room::plan;

/// Keeps cookies and follows redirects, but runs no script.
#[derive(Clone)]
pub struct Browser {
    pub url: String,
    client: Client,
    pub cookies: BTreeMap<String, Cookie<'static>>,
    pub language: &'static str,
}

#[derive(Clone, Default)]
pub struct Page {
    pub status: u16,
    pub path: String,
    pub headers: header::HeaderMap,
    pub source: String,
    pub bytes: Vec<u8>,
}

impl Browser {
    pub fn new(url: &str) -> Self {
        let client = Client::builder().redirect(Policy::none()).build().unwrap();
        Self { url: url.to_owned(), client, cookies: BTreeMap::new(), language: "en" }
    }

    /// The same browser, at another server.
    pub fn at(&self, url: &str) -> Self {
        Self { url: url.to_owned(), ..self.clone() }
    }

    pub async fn get(&mut self, path: &str) -> Page {
        self.send(path, self.client.get(format!("{}{path}", self.url))).await
    }

    pub async fn post(&mut self, path: &str, form: &[(&str, &str)]) -> Page {
        self.send(path, self.client.post(format!("{}{path}", self.url)).form(form)).await
    }

    pub async fn put(&mut self, path: &str, file: impl Into<Vec<u8>>) -> Page {
        self.send(path, self.client.put(format!("{}{path}", self.url)).body(file.into())).await
    }

    /// Sends a request as the script of this page would, whatever other tabs have done since.
    pub async fn send_from(
        &mut self,
        page: &Page,
        method: Method,
        path: &str,
        form: &[(&str, &str)],
    ) -> Page {
        let request = self.client.request(method, format!("{}{path}", self.url)).form(form);
        let request = request
            .header("Hotseat-Player", &page.attributes("#screen", "data-player")[0])
            .header(header::REFERER, format!("{}{}", self.url, page.path));
        self.send(path, request).await
    }

    /// Sends the form of this selector with its hidden fields, and these besides.
    pub async fn press(&mut self, page: &Page, form: &str, fields: &[(&str, &str)]) -> Page {
        let hidden = format!("{form} [type=hidden]");
        let names = page.attributes(&hidden, "name");
        let values = page.attributes(&hidden, "value");
        let hidden = names.iter().zip(&values).map(|(name, value)| (&**name, &**value));
        let fields: Vec<_> = hidden.chain(fields.iter().copied()).collect();
        self.post(&page.attributes(form, "action")[0], &fields).await
    }

    /// Uploads a file and confirms its preview. The page is the new pack's.
    pub async fn import(&mut self, file: impl Into<Vec<u8>>) -> Page {
        let preview = self.put("/uploads?name=quiz.csv", file).await;
        assert_eq!(preview.status, 200, "{:?}", preview.texts("#problem"));
        self.post(&preview.path, &[("title", "Quiz"), ("language", "en")]).await
    }

    /// Sends an editor's form as it stands, with some fields changed.
    pub async fn submit(&mut self, page: &Page, changes: &[(&str, &str)]) -> Page {
        let mut fields = page.select(
            ".editor input:not([type=radio]), .editor [checked], .editor textarea",
            |field| {
                Some((
                    field.attr("name")?.to_owned(),
                    field.attr("value").map_or_else(|| field.text().collect(), String::from),
                ))
            },
        );
        fields.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        let fields: Vec<_> = fields
            .iter()
            .map(|(name, value)| (&**name, &**value))
            .chain(changes.iter().copied())
            .collect();
        self.post(&page.path, &fields).await
    }

    /// Opens a room with three questions, and returns its path.
    pub async fn open_quiz(&mut self, id: Uuid) -> String {
        self.get("/host").await;
        let room = id.to_string();
        let form = plan(&[("questions", "en")], &[]);
        let form = [&form[..], &[("room", &*room)]].concat();
        assert!(self.post(&format!("/host/plans/{id}"), &form).await.has("#room"));
        format!("/rooms/{id}")
    }

    pub async fn start(&mut self, game: &str, name: &str) -> Page {
        self.post(&format!("/games/{game}"), &[("name", name)]).await
    }

    pub async fn play(&mut self, page: &Page, action: &str) -> Page {
        let seq = &page.attributes("[name=seq]", "value")[0];
        self.post(&page.path, &[("seq", seq), ("move", action)]).await
    }

    pub fn cookie_header(&self) -> String {
        self.cookies.values().map(|c| c.stripped().to_string()).collect::<Vec<_>>().join("; ")
    }

    async fn send(&mut self, path: &str, request: RequestBuilder) -> Page {
        let request = request.header(header::COOKIE, self.cookie_header());
        let response = request.header(header::ACCEPT_LANGUAGE, self.language).send().await.unwrap();
        for line in response.headers().get_all(header::SET_COOKIE) {
            let cookie = Cookie::parse(line.to_str().unwrap().to_owned()).unwrap();
            match cookie.max_age().is_some_and(|age| age.is_zero()) {
                true => self.cookies.remove(cookie.name()),
                false => self.cookies.insert(cookie.name().to_owned(), cookie),
            };
        }
        if let Some(next) = response.headers().get(header::LOCATION) {
            return Box::pin(self.get(next.to_str().unwrap())).await;
        }
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let bytes = response.bytes().await.unwrap().to_vec();
        Page {
            status,
            headers,
            path: path.to_owned(),
            source: String::from_utf8_lossy(&bytes).into(),
            bytes,
        }
    }
}

impl Page {
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.select(selector, |element| Some(element.text().collect()))
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.select(selector, |_| Some(())).is_empty()
    }

    /// The path of the link that the page offers to copy.
    pub fn link(&self) -> String {
        url::Url::parse(&self.attributes("#link", "value")[0]).unwrap().path().to_owned()
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.select(selector, |element| element.attr(name).map(String::from))
    }

    fn select<T>(&self, selector: &str, read: impl Fn(scraper::ElementRef) -> Option<T>) -> Vec<T> {
        let selector = Selector::parse(selector).unwrap();
        Html::parse_document(&self.source).select(&selector).filter_map(read).collect()
    }
}
