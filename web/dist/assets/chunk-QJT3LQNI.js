/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-35S5RMA6.js";import{za as r}from"./chunk-Y6XUQBWG.js";import{v as o}from"./chunk-3ZZ2QAFO.js";function c({label:n,url:t}){return o("div",{class:"row",children:[o("input",{readOnly:!0,"aria-label":n,value:t,onFocus:e=>e.currentTarget.select()}),o(l,{class:"copy",label:r.copyLink,text:t})]})}export{c as a};
