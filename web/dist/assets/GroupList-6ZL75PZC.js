/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-54AOAV4A.js";import"./chunk-HRQ2OF76.js";import"./chunk-EQXRVXUF.js";import"./chunk-QSS6ARND.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
