/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-EQXRVXUF.js";import{Ta as r}from"./chunk-QSS6ARND.js";import{c as t,v as a}from"./chunk-4URVLLVK.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),l(m)&&a("small",{class:"program",children:r.bot})]})}export{o as a};
