/*! Bundled libraries and their licences: /notices.txt */
import{a as i}from"./chunk-QSS6ARND.js";import{j as n,v as t}from"./chunk-4URVLLVK.js";var o="";function c({race:r,pieces:a}){let[f]=i(r!==o);return o=r,f?t("div",{class:"confetti","aria-hidden":"true",children:n(a).map(e=>t("i",{style:{"--angle":`${e*137.5}deg`,"--reach":`${70+e*53%110}px`}},e))}):null}export{c as a};
