/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-HSX6UGAR.js";import{Ta as r}from"./chunk-XZ45S2YS.js";import{c as t,v as a}from"./chunk-4URVLLVK.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),l(m)&&a("small",{class:"program",children:r.bot})]})}export{o as a};
