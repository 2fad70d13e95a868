/*! Bundled libraries and their licences: /notices.txt */
import{a as r}from"./chunk-XF6Z3UMY.js";import{ra as l}from"./chunk-GU7JIFEE.js";import{c as t,v as a}from"./chunk-YMJLIZJK.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),r(m)&&a("small",{class:"program",children:l.bot})]})}export{o as a};
