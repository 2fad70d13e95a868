/*! Bundled libraries and their licences: /notices.txt */
import{G as l}from"./chunk-QSS6ARND.js";import{v as o}from"./chunk-4URVLLVK.js";var n=["localhost","127.0.0.1","[::1]"];function c(){return n.includes(location.hostname)?o("p",{class:"note",children:l.localLinkOnly}):null}export{c as a};
